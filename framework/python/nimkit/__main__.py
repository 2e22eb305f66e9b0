"""The `nimkit` command, which `python -m nimkit` also runs."""

import os
import sys

from . import _native


def main() -> int:
    return _native.run_command([b"nimkit", *map(os.fsencode, sys.argv[1:])])


if __name__ == "__main__":
    sys.exit(main())
