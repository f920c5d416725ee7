"""--back-up and --restore, which need no window."""

import sys
from pathlib import Path

from gallows_gui.app.arguments import Arguments
from gallows_gui.core.list_ids import is_parcel
from gallows_gui.storage import backup
from gallows_gui.storage.disk import write_whole
from gallows_gui.storage.parcel import ParcelError
from gallows_gui.storage.parcel_contents import read_parcel


def run_errand(arguments: Arguments) -> int:
    try:
        if arguments.back_up is not None:
            path = Path(arguments.back_up)
            if path.exists() and not is_parcel(path.name):
                raise ParcelError("That file exists, and is no .gallows file. It is left alone.")
            write_whole(path, backup.back_up())
            print(backup.saved_message())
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
