"""The PyInstaller build. packaging/build_app.py runs it, having drawn the icons."""

import compileall
import os
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import shiboken6
from PyInstaller.depend.bindepend import get_imports

from gallows_gui import __version__
from gallows_gui.wordlists.file_types import SUFFIXES

ROOT = Path(SPECPATH).parent
gather = runpy.run_path(str(ROOT / "packaging" / "gather_notices.py"))["gather"]

PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)\."
    r"|platforminputcontexts/lib(compose|ibus)|platformthemes/libqxdgdesktopportal"
    r"|wayland-shell-integration/libxdg-shell|wayland-decoration-client/"
    r"|iconengines/|imageformats/(lib)?qsvg|texttospeech/(?!.*flite)"
)
# Every Linux desktop has these, and its own must match its drivers, fonts and services.
ON_EVERY_DESKTOP = re.compile(
    r"lib(stdc\+\+|gcc_s|glib-2|gthread-2|dbus-1|fontconfig|freetype|X11|X11-xcb|z|zstd"
    r"|pulse|speechd|gssapi_krb5|va|va-drm|va-x11)[.]"
)


def wanted(name):
    name = Path(name).as_posix()
    if "/plugins/" in name:
        return bool(PLUGINS.search(name))
    if "/translations/" in name and name.startswith("PySide6"):
        return name.endswith("qtbase_nl.qm")
    return not name.endswith("opengl32sw.dll")


def still_linked(binaries):
    """The names of the Linux libraries that an extension or a kept plugin needs."""
    sources = {Path(name).name: source for name, source, kind in binaries if kind != "SYMLINK"}
    needed = {name for name in sources if name.endswith(".so") or name.startswith("libpython")}
    for name in list(needed):
        needed |= {Path(library).name for library, _ in get_imports(sources[name])}
    left_out = {name for name in needed if ON_EVERY_DESKTOP.match(name)}
    for name in left_out & set(sources):
        # What only those need goes with them.
        left_out = left_out | {Path(library).name for library, _ in get_imports(sources[name])}
    return needed - left_out


def compiled_shiboken_support():
    """PySide6 compiles these modules at every start, unless it finds them in shiboken6/files.dir.

    SBK_EMBED=0 makes it write them there, so that is done on a copy of the package.
    """
    copy = ROOT / "build" / "shiboken6"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(Path(shiboken6.__file__).parent, copy)
    unpack = [sys.executable, "-B", "-c", "import shiboken6"]
    subprocess.run(unpack, cwd=copy.parent, env=os.environ | {"SBK_EMBED": "0"}, check=True)
    folder = copy / "files.dir"
    # It only writes PySide6's own type stubs, but is imported, slowly, at every start.
    next(folder.rglob("pyi_generator.py")).write_text("")
    compileall.compile_dir(folder, stripdir=str(folder), legacy=True, quiet=1)
    return [
        (path.relative_to(copy.parent).as_posix(), str(path), "DATA")
        for path in folder.rglob("*.pyc")
    ]


project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
shipped = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
analysis = Analysis(
    [str(ROOT / "packaging" / "frozen_main.py")],
    pathex=[str(ROOT)],
    runtime_hooks=[str(ROOT / "packaging" / "frozen_hook.py")],
    datas=[
        (str(ROOT / source), target if (ROOT / source).is_dir() else str(Path(target).parent))
        for source, target in shipped.items()
    ],
    excludes=[
        *("ssl", "_ssl", "_hashlib", "readline"),
        *("tkinter", "unittest", "pydoc", "setuptools", "bz2", "lzma", "multiprocessing"),
    ],
)
# That hook lets a program read its own source, which Gallows does not do.
scripts = [entry for entry in analysis.scripts if entry[0] != "pyi_rth_inspect"]
binaries = [entry for entry in analysis.binaries if wanted(entry[0])]
datas = [entry for entry in analysis.datas if wanted(entry[0])] + compiled_shiboken_support()
if sys.platform == "linux":
    linked = still_linked(binaries)
    binaries = [entry for entry in binaries if Path(entry[0]).name in linked]
    datas = [entry for entry in datas if entry[2] != "SYMLINK" or Path(entry[0]).name in linked]

NOTICES = ROOT / "build" / "notices"
bundled = [*analysis.pure, *scripts, *binaries]
# A namespace package has no file.
gather(
    [Path(source) for _, source, kind in bundled if kind != "SYMLINK" and source != "-"], NOTICES
)
if sys.platform == "darwin":  # People drag the app out of its folder.
    datas += [(f"notices/{path.name}", str(path), "DATA") for path in NOTICES.iterdir()]

version = None
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in __version__.split(".")[:3]), 0)
    strings = {
        "ProductName": "Gallows",
        "FileDescription": "Gallows",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    version = info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])]),
        ],
    )

program = EXE(
    PYZ(analysis.pure),
    scripts,
    exclude_binaries=True,
    name="gallows",
    console=False,
    icon=str(ROOT / "build" / "gallows.ico") if sys.platform == "win32" else None,
    version=version,
    upx=False,
)
folder = COLLECT(program, binaries, datas, name="gallows", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Gallows.app",
        icon=str(ROOT / "build" / "gallows.icns"),
        bundle_identifier="gallows.Gallows",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            "CFBundleLocalizations": ["en", "nl"],
            "LSMinimumSystemVersion": "14.4",  # what the pinned Qt needs
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Word list",
                    "CFBundleTypeExtensions": [suffix.removeprefix(".") for suffix in SUFFIXES],
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",  # so that it does not become their default
                },
                {
                    "CFBundleTypeName": "Gallows homework or back-up",
                    "CFBundleTypeExtensions": ["gallows"],
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                },
            ],
        },
    )
