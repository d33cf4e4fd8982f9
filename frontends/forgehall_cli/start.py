"""The program's entry point. It imports nothing until it can catch Ctrl-C."""

import gc
import sys

INTERRUPTED = 130


def start() -> None:
    if sys.stdout is None:
        sys.exit("Error: The standard output is closed. Leave it open, or send it to a file.")
    try:
        from .main import main

        main()
    except KeyboardInterrupt:
        print("\nAborted!", file=sys.stderr)
        sys.exit(INTERRUPTED)
    finally:
        gc.freeze()  # Collecting thousands of cards on the way out would take a fifth of a second.
