"""Building xl_tiebreak.oxt. It carries its own copy of the core, which needs nothing but Python."""

from __future__ import annotations

import io
import zipfile
import zlib
from importlib import metadata
from pathlib import Path
from xml.sax.saxutils import escape

from ..files.xlsx.package import FIXED_DATE
from ..functions import DECLARATIONS, FUNCTIONS, parameters
from ..wording import languages
from . import bundle, old_python

NAME = "xl_tiebreak.oxt"
IDENTIFIER = "org.xl_tiebreak"
SERVICE = "TIEBREAK"

_PACKAGE = Path(__file__).parents[1]
_TYPES = {
    "component.py": "uno-component;type=Python",
    "old_python.py": "uno-component;type=Python",
    "functions.idl": "uno-typelibrary;type=RDB",  # LibreOffice reads the source as it does a compiled library.
    "CalcAddIns.xcu": "configuration-data",
    "Jobs.xcu": "configuration-data",
}


def _interface() -> str:
    methods = ""
    for name, declaration in DECLARATIONS.items():
        # A range comes with its address, formulas and errors. Only an `any` can be left out.
        declared = [
            f"com::sun::star::table::XCellRange {p}" if p in declaration.ranges else f"any {p}"
            for p in declaration.parameters
        ]
        methods += f"  sequence< sequence< any > > {name}([in] {', [in] '.join(declared)});\n"
    return f"module org {{ module xltiebreak {{ interface XTiebreak {{\n{methods}}}; }}; }};\n"


def _node(name: str, content: str, operation: str = "replace") -> str:
    return f'<node oor:name="{name}" oor:op="{operation}">{content}</node>'


def _text(name: str, value: str, lang: str = "en-US") -> str:
    language = f' xml:lang="{lang}"' if lang else ""
    return f'<prop oor:name="{name}"><value{language}>{escape(value)}</value></prop>'


def _description(code: str) -> str:
    """A help text in every language. LibreOffice shows that of its menus, or else the one marked en-US."""
    values = ""
    for lang, text in languages.in_every_language(code).items():
        tag = "en-US" if lang == languages.ENGLISH else lang.replace("_", "-")
        values += f'<value xml:lang="{tag}">{escape(text)}</value>'
    return f'<prop oor:name="Description">{values}</prop>'


def _configuration(name: str, content: str) -> str:
    head = '<oor:component-data xmlns:oor="http://openoffice.org/2001/registry" oor:package="org.openoffice.Office"'
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n{head} oor:name="{name}">{content}</oor:component-data>\n'
    )


def _functions() -> str:
    functions = ""
    for name in FUNCTIONS:
        described = (
            _node(p, _text("DisplayName", p) + _description(f"argument:{p}")) for p in parameters(name)
        )
        about = (
            _text("DisplayName", name) + _description(f"function:{name}") + _text("Category", "Add-In", "")
        )
        functions += _node(
            name, about + _text("CompatibilityName", name) + _node("Parameters", "".join(described), "modify")
        )
    return _configuration(
        "CalcAddIns",
        _node("AddInInfo", _node(SERVICE, _node("AddInFunctions", functions, "modify")), "modify"),
    )


def _jobs() -> str:
    job = _node("XlTiebreakOpening", _text("Service", "org.xl_tiebreak.Opening", ""))
    event = _node("OnLoadFinished", _node("JobList", _node("XlTiebreakOpening", ""), "modify"), "fuse")
    job += _node("XlTiebreakOldPython", _text("Service", "org.xl_tiebreak.OldPython", ""))
    event += _node("onFirstVisibleTask", _node("JobList", _node("XlTiebreakOldPython", ""), "modify"), "fuse")
    return _configuration("Jobs", _node("Jobs", job, "modify") + _node("Events", event, "modify"))


def _files() -> dict[str, bytes]:
    component = (_PACKAGE / "install" / "component.py.txt").read_text(encoding="utf-8")
    entries = "".join(
        f'<manifest:file-entry manifest:full-path="{path}" manifest:media-type="application/vnd.sun.star.{kind}"/>'
        for path, kind in _TYPES.items()
    )
    texts = {
        "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="http://openoffice.org/2001/manifest">{entries}</manifest:manifest>',
        "component.py": component.replace("{{service}}", SERVICE).replace(
            "{{functions}}", " ".join(FUNCTIONS)
        ),
        "functions.idl": _interface(),
        "CalcAddIns.xcu": _functions(),
        "Jobs.xcu": _jobs(),
        "old_python.py": old_python.component(),
    }
    copies = {f"pythonpath/{path}": data for path, data in bundle.files().items()}
    return {name: text.encode() for name, text in texts.items()} | copies


def version() -> str:
    """Our version, then a checksum of the content, so that a stale copy can be told."""
    return f"{metadata.version('xl-tiebreak')}.{zlib.crc32(b''.join(_files().values()))}"


def build() -> bytes:
    description = (
        '<description xmlns="http://openoffice.org/extensions/description/2006">'
        f'<identifier value="{IDENTIFIER}"/><version value="{version()}"/>'
        '<display-name><name lang="en">xl_tiebreak: FIDE tie-breaks</name></display-name></description>'
    )
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as package:
        for name, data in (_files() | {"description.xml": description.encode()}).items():
            package.writestr(zipfile.ZipInfo(name, FIXED_DATE), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
