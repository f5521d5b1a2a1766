"""The `planish` command."""

import signal
import sys
import sysconfig
from pathlib import Path

from planish import _native


def main() -> int:
    # Python would hold Ctrl-C back until the command had finished.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    script = Path(sysconfig.get_path("scripts"), "planish") if __name__ == "__main__" else Path(sys.argv[0]).resolve()
    return _native.main(sys.argv, script)


if __name__ == "__main__":
    sys.exit(main())
