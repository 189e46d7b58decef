"""The Standings sheet: the columns of the standings, styled and linked to the mini-tables."""

from __future__ import annotations

from collections.abc import Sequence

from . import mini_tables
from . import page as look
from .page import Cell, Page, Style, fitted, score
from .sentences import decided_by
from .standings_table import Column, Content, columns, header, state, used
from .view import View

KIND = "standings"

_MOST_WARNINGS = 200
"""Under one event's table. A misread table has thousands, which nobody would print."""
_LINK_WIDTH = 11


def build(views: Sequence[View], titles: Sequence[str], anchors: mini_tables.Anchors) -> Page:
    """The Standings sheet, with the events one below the other."""
    say = views[0].words
    tables = [columns(view) for view in views]
    page = Page(KIND, say("standings"), _widths(tables))
    page.say(say("standings"), look.TITLE)
    most_columns = max(map(len, tables))
    for number, (view, title, table) in enumerate(zip(views, titles, tables, strict=True)):
        page.begin_event(title, number, len(views))
        if alert := state(view):
            page.say(alert, look.ALERT)
        # An event with fewer columns stretches its last, so that all the links stand in one column.
        last_span = most_columns - len(table) + 1
        page.add(_heading_cells(view, table, last_span))
        page.frozen = len(page.rows) if len(views) == 1 else 1
        _add_rows(page, view, table, _links(view, number, anchors), last_span)
        page.add()
        for note in used(view):
            page.say(note, look.NOTE)
        for warning in view.ranked.warnings[:_MOST_WARNINGS]:
            page.say(f"{say('warning')}: {warning.message(say.lang)}", look.ALERT)
    return page


def _widths(tables: Sequence[Sequence[Column]]) -> list[float]:
    """Widths that suit every event, since they share the sheet's columns."""
    widths = []
    for index in range(max(map(len, tables)) - 1):
        stacked = [table[index] for table in tables if index < len(table) - 1]
        for_headings = fitted(header(stacked), least=8, most=14)
        texts = (value for column in stacked for value in column.values if isinstance(value, str))
        widths.append(fitted(texts, least=for_headings, most=40))
    reasons = (reason for table in tables for reason in table[-1].values)
    return [*widths, fitted(reasons, least=30, most=56), _LINK_WIDTH]


def _heading_cells(view: View, table: Sequence[Column], last_span: int) -> list[Cell]:
    cells = [Cell(c.heading, look.HEAD_LEFT if c.content is Content.TEXT else look.HEAD) for c in table]
    cells[-1] = cells[-1]._replace(span=last_span)
    return [*cells, Cell(view.words("mini-table"), look.HEAD)]


def _links(view: View, number: int, anchors: mini_tables.Anchors) -> dict[int, mini_tables.Anchor]:
    """For each line, the mini-table that decided it, or else the last that it was in."""
    links = {}
    for step in view.ranking.steps:
        for index, table in enumerate(step.tables):
            for member in table.members:
                links[view.line[member]] = anchors[number, id(step), index]
    for line in links:
        _, cut = decided_by(view, line)
        if cut and cut.table is not None:
            links[line] = anchors[number, id(cut.step), cut.table]
    return links


def _add_rows(
    page: Page, view: View, table: Sequence[Column], links: dict[int, mini_tables.Anchor], last_span: int
) -> None:
    fills = _fills(view)
    cells_by_column = [_cells(column, fills) for column in table]
    for line, (*cells, last) in enumerate(zip(*cells_by_column, strict=True)):
        link = _link_cell(view, links.get(line), fills[line])
        page.add([*cells, Cell(last.value, last.style, span=last_span), link])


def _fills(view: View) -> list[str]:
    """Each line's background. Every other group of players on equal points is shaded."""
    fills = []
    is_shaded, points_above = True, None
    for member in view.order:
        points = view.ranking.points[member]
        if points != points_above:
            is_shaded = not is_shaded
        fills.append(look.PALE if is_shaded else "")
        points_above = points
    return fills


def _cells(column: Column, fills: Sequence[str]) -> list[Cell]:
    """A column's cells, each on its line's background."""
    style = _style(column)
    styles = [look.filled(style, fill) for fill in fills]
    if column.hundredths is not None:
        return list(map(score, column.hundredths, styles))
    return list(map(Cell, column.values, styles))


def _style(column: Column) -> Style:
    if column.content is Content.TEXT:
        return look.WORDS
    if column.content in (Content.RANK, Content.POINTS):
        return look.KEY_FIGURE
    has_decimals = column.hundredths is None and any(isinstance(value, float) for value in column.values)
    return look.DECIMALS if has_decimals else look.FIGURE


def _link_cell(view: View, anchor: mini_tables.Anchor | None, fill: str) -> Cell:
    if anchor is None:
        return Cell("", look.filled(look.FIGURE, fill))
    label = f"{view.words('table')} {anchor.label}"
    return Cell(label, look.filled(look.LINK, fill), link=(mini_tables.KIND, anchor.row))
