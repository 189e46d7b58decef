"""The process behind the add-in on Windows."""

from __future__ import annotations


def serve(clsid: str) -> None:
    import xlwings
    from xlwings import udfs

    # On a module's first use, xlwings looks for embedded code in the calling workbook. So this is the first use.
    udfs.get_udf_module("xl_tiebreak.excel.udfs", None)
    xlwings.serve(clsid)
