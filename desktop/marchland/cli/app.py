"""`marchland [FILE]`: opens the app."""

from concurrent.futures import ThreadPoolExecutor

from marchland.system import require_display, require_utf8_paths


def run(file: str | None) -> int:
    require_utf8_paths()
    with ThreadPoolExecutor(1) as helper:
        # The check waits for another program, so it can go on during the imports.
        display = helper.submit(require_display)
        from marchland.files.storage import locate

        path = locate(file) if file is not None else None
    display.result()
    # Importing Qt fails where the check above has a better message.
    from marchland.ui.application import run_application

    return run_application(path)
