"""Writes packaging/notices/rust-crates.txt, for the Rust crates inside python-calamine.

Its wheels name the crates and their authors, but have none of their licence files. conda-forge
ships those with its programs in Rust, so they are taken from there. Needs micromamba and PyYAML.
"""

import json
import subprocess
import sys
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path
from typing import Any

import yaml
from gather_notices import CRATES, crates_in

PLATFORMS = "manylinux2014_x86_64", "win_amd64", "macosx_11_0_arm64"
SOURCES = "python-calamine", "fastexcel", "uv", "maturin"  # which between them have most crates
APACHE = "Apache-2.0"
HEADING = """The Rust crates inside python-calamine

Each is given with its authors, its licence, and the text and copyright lines from its own licence
files, which may be those of a nearby version. The Apache License 2.0 stands once, at the end.

Rust's standard library is in it too, with the crates that it uses itself, such as addr2line, gimli,
miniz_oxide and rustc-demangle. They are by the Rust Project's contributors and those crates'
authors, and are used under the Apache License 2.0.
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        crates, texts = wheel_crates(Path(scratch)), licence_texts(Path(scratch))
    sections = [section(crates[name], texts.get(name, {})) for name in sorted(crates)]
    apache = f"Apache License 2.0\n\n{texts['serde'][APACHE]}"
    CRATES.write_text("\n\n== ".join([HEADING, *sections, apache]), encoding="utf-8")


def wheel_crates(folder: Path) -> dict[str, Any]:
    wanted = f"python-calamine=={metadata.version('python-calamine')}"
    for platform in PLATFORMS:
        download = [sys.executable, "-m", "pip", "download", "-qq", "--no-deps", "-d", str(folder)]
        options = [f"--platform={platform}", "--only-binary=:all:"]
        subprocess.run([*download, *options, wanted], check=True)
    crates: dict[str, Any] = {}
    for wheel in sorted(folder.glob("*.whl")):
        with zipfile.ZipFile(wheel) as files:
            [name] = [name for name in files.namelist() if name.endswith(".cyclonedx.json")]
            crates |= crates_in(json.loads(files.read(name)))
    return crates


def licence_texts(folder: Path) -> dict[str, dict[str, str]]:
    """By crate and licence."""
    create = ["micromamba", "create", "-q", "-y", "--no-deps", "-c", "conda-forge"]
    subprocess.run([*create, "-p", folder / "conda", *SOURCES], check=True)
    texts: dict[str, dict[str, str]] = {}
    for source in SOURCES:
        [record] = folder.glob(f"conda/conda-meta/{source}-[0-9]*.json")
        unpacked = Path(json.loads(record.read_text())["extracted_package_dir"])
        listing = yaml.safe_load((unpacked / "info/licenses/THIRDPARTY.yml").read_bytes())
        for crate in listing["third_party_libraries"]:
            for licence in crate["licenses"]:
                if licence["text"] != "NOT FOUND":
                    known = texts.setdefault(crate["package_name"], {})
                    known.setdefault(licence["license"], licence["text"])
    return texts


def section(crate: Any, texts: dict[str, str]) -> str:
    terms = crate["licenses"][0]["expression"]
    own = dict.fromkeys(text.strip() for licence, text in texts.items() if licence != APACHE)
    if not own and (APACHE not in terms or " AND " in terms):
        sys.exit(f"No licence text was found for {crate['name']}. Add a source that has it.")
    authors = [f"By {crate['author']}"] if crate.get("author") else []
    head = "\n".join([crate["name"], *authors, f"Licence: {terms}"])
    return "\n\n".join([head, *(own or ["Used under the Apache License 2.0."])])


if __name__ == "__main__":
    main()
