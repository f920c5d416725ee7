"""The `gallows` command."""

import gc
import os
import sys

from gallows_gui.app.arguments import parse


def main() -> int:
    if speaker := os.environ.get("GALLOWS_SPEAKER"):  # A frozen build has only this one program.
        from gallows_gui.app.speaker import speak

        return speak(speaker.removeprefix("engine="))
    arguments = parse(sys.argv[1:])  # --version, --help and mistakes end here, before Qt is loaded.
    if arguments.back_up is not None or arguments.restore is not None:
        from gallows_gui.app.errands import run_errand

        return run_errand(arguments)
    gc.disable()  # Start-up makes many objects and little garbage. `run` turns it on again.
    from gallows_gui.app.wiring import run

    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
