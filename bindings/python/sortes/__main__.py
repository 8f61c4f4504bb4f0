"""The `sortes` command."""

import signal
import sys

from ._native import run_command


def main() -> int:
    """Runs the command with the arguments of this process."""
    # Python's own handler would hold Ctrl-C back until the command had ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(sys.argv)


if __name__ == "__main__":
    sys.exit(main())
