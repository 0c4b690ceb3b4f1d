"""The `judgecall` command, and `python -m judgecall`."""

import gc
import sys


def main() -> int:
    # Importing makes many objects and no garbage, so collecting meanwhile only delays the prompt.
    gc.disable()
    from .shell import cli

    gc.freeze()
    gc.enable()
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
