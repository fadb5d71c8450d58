"""Starts the `tiptap` command."""

import sys


def main() -> None:
    # The import is inside, so that Ctrl-C is quiet while the command is still loading.
    try:
        from tiptap import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
