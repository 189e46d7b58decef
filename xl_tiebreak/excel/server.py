"""The process behind the add-in on Windows."""

from __future__ import annotations

from typing import Any


def serve(clsid: str) -> None:
    import xlwings
    from xlwings import udfs

    # On a module's first use, xlwings looks for embedded code in the calling workbook. So this is the first use.
    udfs.get_udf_module("xl_tiebreak.excel.udfs", None)
    xlwings.serve(clsid)


def press(button: str, workbook: Any) -> str:
    """Do what a button asks in a COM workbook. Return the message's mode and, below it, its text, or nothing."""
    import xlwings

    from . import macros
    from .live_book import mode_of

    message = macros.answer(button, xlwings.Book(impl=xlwings._xlwindows.Book(workbook)))
    return f"{mode_of(message)}\n{message.text}" if message else ""
