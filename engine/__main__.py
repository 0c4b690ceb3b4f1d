"""The `judgecall` command, and `python -m judgecall`."""

import gc
import sys

INTERRUPTED = 130


def main() -> int:
    try:
        # Importing makes many objects and no garbage, so collecting meanwhile only delays the prompt.
        gc.disable()
        from .shell import cli

        gc.freeze()
        gc.enable()
        return cli.main()
    except KeyboardInterrupt:
        return INTERRUPTED
    except RuntimeError as error:
        # Before Python 3.12, an interrupt that comes as a class is being made is wrapped in this.
        if isinstance(error.__cause__, KeyboardInterrupt):
            return INTERRUPTED
        raise


if __name__ == "__main__":
    sys.exit(main())
