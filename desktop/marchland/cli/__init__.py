"""The `marchland` command. Each subcommand is a module with `HELP`, `configure` and `run`."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from datetime import datetime
from keyword import iskeyword

from marchland import __version__
from marchland.problems import MarchlandError, ProblemsError
from marchland.text import did_you_mean

_COMMANDS = (
    "list",
    "check",
    "info",
    "import",
    "atlas",
    "setup",
    "export",
    "odds",
    "simulate",
    "verify",
    "schemas",
    "mail",
)
_INTERRUPTED = 130
_OUR_FAULT = "stopped by a fault in Marchland itself ({!r}). Set PYTHONDEVMODE=1 to see where."


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line. Return 0 if done, 1 if the input has problems, 2 for wrong usage."""
    if arguments is None:
        _prepare_process()
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    _prepare_streams()
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
    except ProblemsError as error:
        print(error, file=sys.stderr)
    except MarchlandError as error:
        print(f"marchland: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough; keep Python from complaining again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"marchland: {error}", file=sys.stderr)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        print(f"marchland: {_OUR_FAULT.format(error)}", file=sys.stderr)
    else:
        return status
    return 1


def _prepare_streams() -> None:
    """Write UTF-8 to pipes and files, where Windows would use a code page that lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="replace")


def _prepare_process() -> None:
    # No matrix here is large enough for more threads, and numpy is slow to start them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _dispatch(arguments: list[str]) -> int:
    if arguments and not arguments[0].startswith("-") and arguments[0] not in _COMMANDS:
        if len(arguments) > 1:
            hint = did_you_mean(arguments[0], _COMMANDS)
            _parser().error(f"there is no command {arguments[0]!r}.{hint}")
        return _open_app(arguments[0])
    if not arguments:
        return _open_app(None)
    from marchland.files.saving import replaced_files

    parsed = _parser(arguments[0]).parse_args(arguments)
    started = datetime.now()
    try:
        status: int = parsed.run(parsed)
    finally:
        replaced_files.prune(started)
    return status


def _open_app(file: str | None) -> int:
    from marchland.cli import open_window

    return open_window.run(file)


def _parser(wanted: str = "") -> argparse.ArgumentParser:
    """Build the parser, for the `wanted` command alone if it is one, since each is slow to import."""
    parser = argparse.ArgumentParser(
        prog="marchland",
        usage="marchland [FILE]\n       marchland COMMAND ...",
        description="Draw a map, play on it, and share it as one file. With no command, opens the app.",
        epilog="FILE is a path, or an id from `marchland list`.",
    )
    parser.add_argument("--version", action="version", version=f"Marchland {__version__}")
    commands = parser.add_subparsers(
        title="commands", metavar="COMMAND", prog="marchland", required=True
    )
    for name in [wanted] if wanted in _COMMANDS else _COMMANDS:
        module = importlib.import_module(f"marchland.cli.commands.{name}{'_' * iskeyword(name)}")
        command = commands.add_parser(name, help=module.HELP, description=module.HELP)
        command.set_defaults(run=module.run, usage_error=command.error)
        module.configure(command)
    return parser
