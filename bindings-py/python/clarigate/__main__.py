"""`python -m clarigate` runs the `clarigate` command."""

import sys

from _clarigate_command import main

if __name__ == "__main__":
    sys.exit(main())
