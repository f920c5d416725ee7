"""Makes the installer from the Windows archive, and puts it beside that. Needs Linux's makensis."""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path, PureWindowsPath

SCRIPT = Path(__file__).resolve().with_name("installer.nsi")


def build_installer(archive: Path) -> Path:
    installer = archive.resolve().with_name(f"{archive.stem}-setup.exe")
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(archive, scratch)
        app, listing = Path(scratch, "gallows"), Path(scratch, "removals.nsh")
        listing.write_text(removals(app), encoding="utf-8-sig")
        values = {
            "APP": app,
            "OUTPUT": installer,
            "REMOVALS": listing,
            "SIZE_KB": sum(path.stat().st_size for path in app.rglob("*")) // 1024,
            "VERSION": archive.name.split("-")[1],
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        subprocess.run(["makensis", "-V2", "-WX", *defines, SCRIPT], check=True)
    return installer


def removals(app: Path) -> str:
    """Names each file, and each folder after its contents, so that a user's own files stay."""
    lines = []
    for path in sorted(app.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(app))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    print(build_installer(parser.parse_args().archive))
