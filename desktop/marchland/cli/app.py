"""`marchland [FILE]`: opens the app."""

from marchland.system import require_display, require_utf8_paths


def run(file: str | None) -> int:
    require_utf8_paths()
    from marchland.files.storage import locate

    path = locate(file) if file is not None else None
    require_display()
    # Importing Qt fails where the check above has a better message.
    from marchland.ui.application import run_application

    return run_application(path)
