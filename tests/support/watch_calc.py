"""Answers questions about an open LibreOffice, one JSON line each. It only reads.

It runs on the system's Python, which has `uno`.
"""

import json
import sys
from concurrent.futures import Future
from functools import cache, partial

import uno
import unohelper
from com.sun.star.accessibility.AccessibleRole import ALERT, DIALOG
from com.sun.star.awt import XCallback

LONGEST_WAIT = 60
"""In seconds. A LibreOffice that hangs must fail a test, and not hold it for ever."""


@cache
def service(name):
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    context = resolver.resolve(f"uno:{sys.argv[1]}StarOffice.ComponentContext")
    return context.ServiceManager.createInstanceWithContext(f"com.sun.star.{name}", context)


def books():
    return list(service("frame.Desktop").getComponents())


def book():
    """The newest one."""
    return max(books(), key=lambda document: int(document.RuntimeUID))


def count_books():
    return len(books())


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


def open_dialogs():
    toolkit = service("awt.Toolkit")
    windows = map(toolkit.getTopWindow, range(toolkit.getTopWindowCount()))
    elements = [window.getAccessibleContext() for window in windows if window.isVisible()]
    return [element for element in elements if element.getAccessibleRole() in (ALERT, DIALOG)]


def dialogs():
    """Their titles."""
    return [dialog.getAccessibleName() for dialog in open_dialogs()]


def message():
    return " ".join(text for dialog in open_dialogs() for text in texts_in(dialog))


def texts_in(element):
    yield element.getText() if hasattr(element, "getCharacterCount") else element.getAccessibleName()
    for child in map(element.getAccessibleChild, range(element.getAccessibleChildCount())):
        yield from texts_in(child.getAccessibleContext())


QUESTIONS = {
    question.__name__: question for question in (count_books, sheets, rows, selected, dialogs, message)
}


class OnTheMainThread(unohelper.Base, XCallback):
    """A question that LibreOffice puts to itself between two events.

    Asked from outside, it would run on a thread of its own. Reading a cell there can call our functions, which
    wait for Python's lock, while a menu entry holds that lock and waits for LibreOffice's. Both then hang.
    """

    def __init__(self, question):
        self.question, self.outcome = question, Future()

    def notify(self, _):
        try:
            self.outcome.set_result(self.question())
        except Exception as error:
            self.outcome.set_exception(error)

    def answer(self):
        service("awt.AsyncCallback").addCallback(self, None)
        return self.outcome.result(timeout=LONGEST_WAIT)


for line in sys.stdin:
    name, *arguments = json.loads(line)
    try:
        reply = {"answer": OnTheMainThread(partial(QUESTIONS[name], *arguments)).answer()}
    except Exception as error:  # LibreOffice is still starting, or between two documents.
        reply = {"error": repr(error)}
    print(json.dumps(reply), flush=True)
