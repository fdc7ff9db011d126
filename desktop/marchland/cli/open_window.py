"""`marchland [FILE]`: opens the app."""

from marchland.files.shipped_files import locate
from marchland.problems import MarchlandError
from marchland.system_checks import missing_window_libraries, require_display, require_utf8_paths


def run(file: str | None) -> int:
    require_utf8_paths()
    path = locate(file) if file is not None else None
    require_display()
    try:
        from marchland.ui.application import run_application
    except ImportError:
        if missing := missing_window_libraries():
            raise MarchlandError(missing) from None
        raise
    return run_application(path)
