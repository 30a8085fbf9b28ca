"""The process: most of a command's time is start-up, so this keeps it short."""

import gc

from soloslinger.engine import imports


def main() -> None:
    # Imports make no garbage worth looking for, and nor does the end of the process.
    gc.set_threshold(200_000)
    imports.put_off()
    from soloslinger.cli import main

    try:
        main.main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
