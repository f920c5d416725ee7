"""--back-up and --restore, which need no window."""

import sys
from pathlib import Path

from gallows_gui.app.arguments import Arguments
from gallows_gui.storage import backup
from gallows_gui.storage.disk import write_whole
from gallows_gui.storage.parcel import ParcelError
from gallows_gui.storage.parcel_contents import read_parcel


def run_errand(arguments: Arguments) -> int:
    try:
        if arguments.back_up is not None:
            write_whole(Path(arguments.back_up), backup.back_up())
            print("The back-up is saved.")
        elif isinstance(found := read_parcel(Path(arguments.restore or "")), backup.BackUp):
            print(backup.restore(found))
        else:
            raise ParcelError("That file holds homework, and is no back-up.")
    except ParcelError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(f"The back-up could not be saved: {error.strerror}", file=sys.stderr)
        return 1
    return 0
