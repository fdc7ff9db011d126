"""What the bundle's executable runs."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    # Windows gives a program without a console no streams.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    # A worker process is this executable again, and ends inside this call.
    multiprocessing.freeze_support()

    from marchland.cli import main

    sys.exit(main())
