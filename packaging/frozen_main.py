"""Where the frozen program starts. PyInstaller has already imported PySide6."""

import builtins
import sys

# PySide6 hooks every import to look for its `__feature__` option, which Gallows does not use.
# Without the hook, start-up takes a tenth less.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)

from gallows_gui.__main__ import main  # noqa: E402

sys.exit(main())
