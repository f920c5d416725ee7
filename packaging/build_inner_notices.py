"""Writes the notices of others' code inside Qt and Python, which their binaries come without.

They are taken from Debian 12's packages, so this needs apt-get and dpkg-deb.
"""

import re
import subprocess
import tempfile
from pathlib import Path

from gather_notices import WRITTEN

QT_HEADING = """Others' code inside Qt

From the copyright file of Debian 12's Qt 6.4. A build of Qt uses only some of these, and its years
may be later. Qt's own list is at https://doc.qt.io/qt-6/licenses-used-in-qt.html"""
PYTHON_START = "Licenses and Acknowledgements for Incorporated Software"


def main() -> None:
    terms = from_debian("python3.11-doc", "python3.11/html/_sources/license.rst.txt")
    (WRITTEN / "inside-python.txt").write_text(terms[terms.index(PYTHON_START) :], encoding="utf-8")
    parts = third_parties(from_debian("libqt6core6", "libqt6core6/copyright"))
    (WRITTEN / "inside-qt.txt").write_text("\n\n".join([QT_HEADING, *parts]), encoding="utf-8")


def from_debian(package: str, document: str) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "-qq", "download", package], cwd=scratch, check=True)
        subprocess.run(["dpkg-deb", "-x", *Path(scratch).glob("*.deb"), scratch], check=True)
        return Path(scratch, "usr/share/doc", document).read_text(encoding="utf-8")


def third_parties(copyright_file: str) -> list[str]:
    """Its paragraphs on Qt's src/3rdparty, and then those with the licences that they name."""
    paragraphs = copyright_file.split("\n\n")
    files = [one for one in paragraphs if one.startswith("Files:") and "src/3rdparty" in one]
    named = " ".join(re.findall(r"^License: (.*)", "\n".join(files), re.M)).replace(",", "").split()
    licences = [one for one in paragraphs if one.startswith("License:") and one.split()[1] in named]
    return files + licences


if __name__ == "__main__":
    main()
