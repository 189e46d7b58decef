"""Answers questions about an open LibreOffice, one JSON line each. It only reads.

It runs on the system's Python, which has `uno`.
"""

import json
import sys
from functools import cache

import uno
from com.sun.star.accessibility.AccessibleRole import ALERT, DIALOG


@cache
def service(name):
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    context = resolver.resolve(f"uno:{sys.argv[1]}StarOffice.ComponentContext")
    return context.ServiceManager.createInstanceWithContext(f"com.sun.star.{name}", context)


def book():
    return service("frame.Desktop").getCurrentComponent()


def sheets():
    return book().Sheets.getElementNames()


def rows(sheet):
    """The values of a sheet, from A1 to the end of what is used."""
    cursor = book().Sheets.getByName(sheet).createCursor()
    cursor.gotoStartOfUsedArea(False)
    cursor.gotoEndOfUsedArea(False)
    end = cursor.getRangeAddress()
    return cursor.getSpreadsheet().getCellRangeByPosition(0, 0, end.EndColumn, end.EndRow).getDataArray()


def selected():
    """The sheet, row and column of the cursor, counted from 0."""
    cell = book().getCurrentSelection()
    place = cell.getRangeAddress()
    return cell.getSpreadsheet().getName(), place.StartRow, place.StartColumn


def dialog():
    """The title and the texts of the dialog that is open, if any."""
    toolkit = service("awt.Toolkit")
    for window in map(toolkit.getTopWindow, range(toolkit.getTopWindowCount())):
        element = window.getAccessibleContext()
        if window.isVisible() and element.getAccessibleRole() in (ALERT, DIALOG):
            return {"title": element.getAccessibleName(), "text": " ".join(texts_in(element))}
    return None


def texts_in(element):
    yield element.getText() if hasattr(element, "getCharacterCount") else element.getAccessibleName()
    for child in map(element.getAccessibleChild, range(element.getAccessibleChildCount())):
        yield from texts_in(child.getAccessibleContext())


QUESTIONS = {question.__name__: question for question in (sheets, rows, selected, dialog)}

for line in sys.stdin:
    name, *arguments = json.loads(line)
    try:
        reply = {"answer": QUESTIONS[name](*arguments)}
    except Exception as error:  # LibreOffice is still starting, or between two documents.
        reply = {"error": repr(error)}
    print(json.dumps(reply), flush=True)
