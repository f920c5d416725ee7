"""Gathers the licence of every library in the build, and stops the build where one has none."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from typing import Any

from gallows_gui import __version__
from gallows_gui.assets import RESOURCES

ROOT = Path(__file__).resolve().parent.parent
WRITTEN = ROOT / "packaging" / "notices"  # for libraries that bring no notice, named after them
CRATES = WRITTEN / "rust-crates.txt"
_STDLIB = Path(sysconfig.get_path("stdlib")).resolve()
_QT = ("pyside6", "shiboken6")  # Their notice is among the resources.
_MICROSOFT = re.compile(r"api-ms-win-|ucrtbase|vcruntime|msvcp", re.I)  # named in Python's licence


def gather(sources: Iterable[Path], folder: Path) -> None:
    """`sources` are the files of all the modules and libraries that are bundled."""
    shutil.rmtree(folder, ignore_errors=True)
    for written in (RESOURCES / "notices", WRITTEN):
        shutil.copytree(written, folder, dirs_exist_ok=True)
    shutil.copyfile(_python_licence(), folder / "python.txt")
    owners = {
        Path(str(file.locate())).resolve(): package.name
        for package in metadata.distributions()
        for file in package.files or ()
    }
    paths = {source.resolve() for source in sources}
    packages = sorted({owners[path] for path in paths if path in owners} | {"pyinstaller"})
    if any("__mypyc" in path.name for path in paths):  # It compiles its runtime into a package.
        packages.append("mypy")
    lacking = [name for name in packages if not _add_package(name, folder)]
    lacking += [name for package in packages for name in _crates_without_notice(package)]
    lacking += [path.name for path in sorted(paths - set(owners)) if not _add_file(path, folder)]
    if lacking:
        sys.exit(
            f"These are bundled without a notice: {', '.join(lacking)}. See docs/packaging.md."
        )
    versions = [f"Gallows {__version__}", f"Python {platform.python_version()}"]
    versions += [f"{name} {metadata.version(name)}" for name in packages]
    (folder / "versions.txt").write_text("\n".join(versions) + "\n", encoding="utf-8")


def crates_in(bill_of_materials: Any) -> dict[str, Any]:
    """By name, the Rust crates that end up in a library."""
    return {
        part["name"]: part
        for part in bill_of_materials.get("components", ())
        if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded"
    }


def _add_package(name: str, folder: Path) -> bool:
    files = [file for file in metadata.files(name) or () if file.parts[0].endswith("-info")]
    licences = [file for file in files if file.name.startswith(("LICEN", "COPYING"))]
    if licences:
        texts = (file.read_text(encoding="utf-8") for file in licences)
        (folder / f"{name}.txt").write_text("\n\n".join(texts), encoding="utf-8")
    return (folder / f"{name}.txt").exists() or name.lower().startswith(_QT)


def _crates_without_notice(package: str) -> list[str]:
    known = re.findall(r"^== (\S+)$", CRATES.read_text(encoding="utf-8"), re.M)
    bills = (file for file in metadata.files(package) or () if file.name.endswith("cyclonedx.json"))
    crates = (name for bill in bills for name in crates_in(json.loads(bill.read_text("utf-8"))))
    return [name for name in crates if name not in known]


def _add_file(path: Path, folder: Path) -> bool:
    """For what no Python package owns: our own code, Python's, or a library of the system."""
    if (folder / f"{path.name.partition('.')[0]}.txt").exists() or _MICROSOFT.match(path.name):
        return True
    if path.is_relative_to(ROOT / "gallows_gui") or path.parent == ROOT / "packaging":
        return True
    if path.is_relative_to(_STDLIB) or path.name.startswith("libpython"):
        return True
    if sys.platform != "linux":  # There Python brings its libraries, and its licence has theirs.
        return path.is_relative_to(Path(sys.base_prefix).resolve())
    if not shutil.which("dpkg"):
        return False
    owners = subprocess.run(["dpkg", "-S", f"*/{path.name}"], capture_output=True, text=True)
    package = owners.stdout.partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    if package and notice.exists():
        shutil.copyfile(notice, folder / f"{package}.txt")
    return (folder / f"{package}.txt").exists()


def _python_licence() -> Path:
    places = (_STDLIB, Path(sys.base_prefix))
    for place in places:
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt", "LICENSE"):
            if (place / name).is_file():
                return place / name
    sys.exit(f"Python's licence file is in neither {places[0]} nor {places[1]}")
