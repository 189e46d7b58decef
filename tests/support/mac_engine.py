"""xlwings' real Mac engine, over a stub of appscript that serves the model of Excel.

The stub knows only the terms of Excel's own dictionary, as xlwings ships it. Importing this changes
global state, so tests use it in a process of its own.
"""

import asyncio  # noqa: F401  These three look at the platform as they load, so they come first.
import struct
import subprocess
import sys
import urllib.request  # noqa: F401
import uuid  # noqa: F401
from types import SimpleNamespace
from unittest.mock import MagicMock

from . import excel_model as model

PID = 4711


class CommandError(Exception):
    pass


class Keyword:
    def __init__(self, name):
        self.name = name

    def __eq__(self, other):
        return isinstance(other, Keyword) and self.name == other.name

    def __hash__(self):
        return hash(self.name)

    def __repr__(self):
        return f"k.{self.name}"


class Keywords:
    def __getattr__(self, name):
        return Keyword(name)


k = Keywords()
host = SimpleNamespace(excel=None, calls=0, alerts=[], error_cells="dropped")
"""The Excel that is running, and what it was sent. A read drops error cells, or gives them as "missing"."""

_MEMBERS = {
    "first_row_index": "Row",
    "first_column_index": "Column",
    "entry_index": "Index",
    "named_items": "Names",
    "page_setup_object": "PageSetup",
    "page_orientation": "Orientation",
    "activate_object": "Activate",
    "clear_range": "Clear",
    "unmerge": "UnMerge",
    "get_address": "Address",
}
"""The names in the dictionary that are not COM's name in lower case."""
_CONSTANTS = {
    "visible": {model.VISIBLE: k.sheet_visible, model.HIDDEN: k.sheet_hidden},
    "calculation": {model.AUTOMATIC: k.calculation_automatic, -4135: k.calculation_manual},
    "page_orientation": {1: k.portrait, 2: k.landscape},
}


def _member(term):
    return _MEMBERS.get(term) or term.title().replace("_", "")


class Reference:
    """A path of terms and indexes, which ends in a command. Only the command is sent to Excel."""

    def __init__(self, path=()):
        self.path = path

    @property
    def AS_appdata(self):
        address = MagicMock()
        address.target().addressdesc.coerce().data = struct.pack("i", PID)
        return address

    def __getattr__(self, term):
        if term not in TERMS:
            raise AttributeError(f"Unknown property, element or command: {term!r}")
        return Reference((*self.path, term))

    def __getitem__(self, index):
        return Reference((*self.path, (index,)))

    def __call__(self, *direct, timeout=None, **parameters):
        *path, command = self.path
        assert set(parameters) <= PARAMETERS[command], (command, parameters)
        host.calls += 1
        try:
            return _send(command, path, *direct, **parameters)
        except model.Refused as error:
            raise CommandError(error) from None


def _find(path):
    thing, steps = host.excel, list(path)
    while steps:
        step = steps.pop(0)
        if step == "cells":
            thing = thing.Range(steps.pop(0)[0])
        elif step == "rows":
            (row,), _, (column,) = steps[:3]
            thing, steps = thing.Cells(row, column), steps[3:]
        else:
            thing = thing(step[0]) if isinstance(step, tuple) else getattr(thing, _member(step))
    return thing


def _send(command, path, *direct, **parameters):
    if command == "get":
        return _get(path)
    if command == "set":
        constants = {keyword: number for number, keyword in _CONSTANTS.get(path[-1], {}).items()}
        value = constants[direct[0]] if constants else direct[0]
        return setattr(_find(path[:-1]), _member(path[-1]), value)
    if command == "exists":
        try:
            return bool(_find(path))
        except model.Refused:
            return False
    thing = _find(path)
    if command == "count":
        kind = parameters["each"].name.title()
        return getattr(
            thing.Cells if kind in ("Row", "Column") and hasattr(thing, "Cells") else thing, f"{kind}s"
        ).Count
    if command == "make":
        return _make(path, **parameters)
    if command == "properties":
        return {k.full_name: getattr(thing, "FullName", None), k.references: getattr(thing, "RefersTo", None)}
    if command == "open_workbook":
        return thing.Workbooks.Open(parameters["workbook_file_name"])
    if command == "copy_range":
        return thing.Copy(_find(parameters["destination"].path))
    if command == "close":
        return thing.Close(SaveChanges=parameters["saving"] != k.no)
    found = getattr(thing, _member(command))
    return found if command == "get_address" else found()


def _make(path, new, at):
    assert (new, at.path[-1]) == (k.worksheet, "after")
    sheet = _find(path).Worksheets.Add(After=_find(at.path[:-1]))
    return Reference((*path, "worksheets", (sheet.Index,)))


def _get(path):
    thing, term = _find(path[:-1]), path[-1]
    if isinstance(thing, model.Collection):
        return [getattr(item, _member(term)) for item in thing] or k.missing_value
    if term == "value":
        return _values(thing)
    if term == "string_value":
        return _nested([[model.shown(content) for content in row] for row in thing.contents()])
    value = getattr(thing, _member(term))
    if isinstance(value, model.Collection):
        return list(value) or k.missing_value
    if isinstance(value, tuple):
        return _nested([list(row) for row in value])
    return value if isinstance(value, bool) else _CONSTANTS.get(term, {}).get(value, value)


def _values(cells):
    def sent(value):
        if isinstance(value, model.Error):
            return k.missing_value
        return "" if value is None else float(value) if type(value) is int else value

    rows = [[sent(content.value) for content in row] for row in cells.contents()]
    if host.error_cells == "dropped" and cells.height * cells.width > 1:
        rows = [[value for value in row if value != k.missing_value] for row in rows]
        return rows[0] if cells.height == 1 else [row for row in rows if row]
    return _nested(rows)


def _nested(rows):
    """One cell comes as a value, and one row as a flat list."""
    return rows if len(rows) > 1 else rows[0] if len(rows[0]) > 1 else rows[0][0]


class ScriptingAdditions:
    def __init__(self, pid):
        self.activate = lambda: None

    def display_alert(self, title, message, buttons, as_):
        host.alerts.append(("critical" if as_ == k.critical else "info", message))
        return {k.button_returned: "OK"}


def _lsappinfo(command):
    assert command[0] == "lsappinfo"
    return f'"pid"={PID}'.encode() if "info" in command else b"ASN:Microsoft_Excel"


for name in ("aem", "appscript", "appscript.reference", "osax", "psutil"):
    sys.modules[name] = MagicMock()
sys.modules["appscript.reference"].configure_mock(CommandError=CommandError, Reference=Reference)
sys.modules["appscript"].configure_mock(
    k=k,
    app=lambda *name, **_: MagicMock() if name == ("System Events",) else Reference(),
    reference=sys.modules["appscript.reference"],
)
sys.modules["osax"].OSAX = ScriptingAdditions
sys.platform = "darwin"

from xlwings import _xlmac, mac_dict  # noqa: E402

_xlmac.subprocess = SimpleNamespace(**vars(subprocess) | {"check_output": _lsappinfo})
PARAMETERS = {name: {parameter[0] for parameter in more} for name, _, more in mac_dict.commands}
PARAMETERS["properties"] = set()
TERMS = {*PARAMETERS, "before", "after", *(name for name, _ in (*mac_dict.properties, *mac_dict.elements))}


def serve(book):
    """Make a workbook of the model the active one."""
    host.excel, host.calls, host.alerts = book.Application, 0, []
