"""What the user means by the cells that are selected."""

from __future__ import annotations

from collections.abc import Sequence

from ..cells.sheet import Area
from ..cells.text import text
from ..crosstable.find.tables import find_tables
from ..crosstable.lines.pasted import with_lines_cut
from ..crosstable.table import GAMES
from ..functions import find_player
from ..report.view import View
from .open_book import OpenBook, Selection
from .request import Request

_NAME_REACH = 30
"""How many columns to the right of the selected cell are searched for a name."""


def selected_tables(book: OpenBook) -> Request:
    """The tables that a selection of several cells touches, or that selection alone, or else everything."""
    selection = book.selection()
    if selection is None or selection.is_one_cell:
        return Request()
    sheet, area = selection
    is_result_sheet = book.signature(sheet) is not None
    if is_result_sheet:
        return Request()
    if any(table.area.meets(area) for table in find_tables(with_lines_cut(book.sheet(sheet)))):
        return Request(sheet=sheet, selection=area)
    if find_tables(with_lines_cut(book.sheet(sheet, area))):
        return Request(sheet=sheet, area=area)
    return Request()


def selected_player(book: OpenBook, views: Sequence[View]) -> tuple[View, int] | None:
    """The player whose row in a crosstable is selected, or else whose name stands in the selected row."""
    selection = book.selection()
    if selection is None:
        return None
    return _by_row_of_table(selection, views) or _by_name_in_row(book, selection, views)


def _by_row_of_table(selection: Selection, views: Sequence[View]) -> tuple[View, int] | None:
    row, column = selection.area.top, selection.area.left
    for view in views:
        table = view.ranked.crosstable.table
        if table is None or table.layout == GAMES or table.sheet.name != selection.sheet:
            continue
        # Tables may stand side by side. The column after a table, where ranks usually go, counts as its own.
        is_beside_no_other = len(views) == 1 or table.area.left <= column <= table.area.right + 1
        player_rows = [table.sheet.top + table.rows[index] for index in view.ranked.kept]
        if row in player_rows and is_beside_no_other:
            return view, player_rows.index(row)
    return None


def _by_name_in_row(book: OpenBook, selection: Selection, views: Sequence[View]) -> tuple[View, int] | None:
    row, column = selection.area.top, selection.area.left
    values = book.sheet(selection.sheet, Area(row, 0, row, column + _NAME_REACH)).rows
    cells = values[0] if values else ()
    names = {player.name for view in views for player in view.players}
    selected_first = (*cells[column : column + 1], *cells)
    for value in selected_first:
        if text(value) in names:
            return find_player(views, value)
    return None
