"""Runs in the frozen program before PyInstaller's own hooks, one of which imports PySide6."""

import gc
import os
import sys

gc.disable()  # as `main` does, but before the imports
if sys.platform == "linux":
    # PySide6 refers to 13,000 of Qt's functions. Each is now looked up only when first called.
    sys.setdlopenflags(os.RTLD_LAZY)
