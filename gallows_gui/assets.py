"""Finds the shipped files, in a checkout, a wheel or a frozen bundle alike."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel and a bundle keep them inside the package; see force-include in pyproject.toml.
ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent

RESOURCES = ROOT / "resources"
BUNDLED_LISTS = {"en": ROOT / "words.txt", "nl": RESOURCES / "woorden.txt"}
PROOFS = RESOURCES / "proofs"
OPENINGS = RESOURCES / "openings"


def shipped_proof(fingerprint: str) -> str | None:
    """The proof computed ahead for a pool of words with this fingerprint, if there is one."""
    path = PROOFS / f"{fingerprint}.json"
    return path.read_text(encoding="utf-8") if path.is_file() else None


def shipped_openings(fingerprint: str) -> list[str]:
    """The openings found ahead for a list with this fingerprint, to shorten start-up."""
    path = OPENINGS / f"{fingerprint}.txt"
    return path.read_text(encoding="utf-8").split() if path.is_file() else []
