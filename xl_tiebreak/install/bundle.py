"""The copy of the package that runs inside LibreOffice, on a Python that has only its own library."""

from __future__ import annotations

from importlib import metadata
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_LEFT_OUT = ("__main__.py", "cli", "excel", "files", "install", "recalc", "templates")
"""The parts of the package that need more than Python's own library, or that only other hosts use."""
_ENDINGS = (".py", ".po")


def files() -> dict[str, bytes]:
    """Each file's content, by its path from the folder that goes on the import path."""
    found = {}
    for path in sorted(_PACKAGE.rglob("*")):
        within = path.relative_to(_PACKAGE)
        if path.suffix in _ENDINGS and within.parts[0] not in _LEFT_OUT:
            found[f"xl_tiebreak/{within.as_posix()}"] = path.read_bytes()
    return found | {"xl_tiebreak/formulas/tokenizer.py": _tokenizer()}


def _tokenizer() -> bytes:
    """openpyxl's tokenizer, which stands alone, under its licence."""
    openpyxl = metadata.distribution("openpyxl")
    licence = (
        openpyxl.read_text("LICENCE.rst") or openpyxl.read_text("licenses/LICENCE.rst") or "MIT licence."
    )
    notice = "".join(f"# {line}\n" for line in ["From openpyxl.", *licence.splitlines()])
    return notice.encode() + Path(str(openpyxl.locate_file("openpyxl/formula/tokenizer.py"))).read_bytes()
