"""Starts the `tiptap` command."""

import gc
import sys


def main() -> None:
    # Almost nothing that a command loads or makes is cyclic, so collecting often only costs time.
    gc.set_threshold(100_000)
    # The import is inside, so that Ctrl-C is quiet while the command is still loading.
    try:
        from tiptap import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
