"""Libraries that Windows has, and that Wine 8 lacks or has only in part."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

COLOUR_FUNCTIONS = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)


def add_icu(system: Path, icu: Path, qt_core: Path) -> None:
    """Windows' ICU has no version in its names, so forward each to conda-forge's, which has."""
    (library,) = icu.glob("icuuc[0-9]*.dll")
    version = library.stem.removeprefix("icuuc")
    for name in (library.name, f"icudt{version}.dll"):
        shutil.copyfile(icu / name, system / name)
    imports = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", qt_core], text=True)
    names = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
    link(system / "icuuc.dll", [f"{name} = {library.stem}.{name}_{version}" for name in names])


def add_colour_profiles(system: Path) -> None:
    """Reports that there is no colour profile. Without this Qt finds no screen."""
    link(system / "mscms.dll", [f"{name} = zero" for name in COLOUR_FUNCTIONS])


def add_random_bytes(system: Path) -> None:
    """python-calamine imports this function, which an older one of the same form can serve."""
    link(system / "bcryptprimitives.dll", ["ProcessPrng = advapi32.SystemFunction036"])


def link(library: Path, exports: list[str]) -> None:
    """Makes a library with these exports, and one function, `zero`, which returns 0."""
    with tempfile.TemporaryDirectory() as scratch:
        code, table = Path(scratch, "code.o"), Path(scratch, "exports.def")
        source = b".globl zero\nzero: xor %eax, %eax\nret\n"
        subprocess.run(["x86_64-w64-mingw32-as", "-o", code], input=source, check=True)
        table.write_text("\n".join([f"LIBRARY {library.name}", "EXPORTS", *exports, ""]))
        linker = ["x86_64-w64-mingw32-ld", "-shared", "-e", "0"]
        subprocess.run([*linker, "-o", library, code, table], check=True)
