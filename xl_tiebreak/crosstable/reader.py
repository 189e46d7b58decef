"""Reading every crosstable on a sheet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..cells.sheet import UNCACHED, Area, Sheet
from ..cells.text import text
from ..model.problems import InputError, Problem, listed, problem, refusal
from ..options.settings import Settings
from .crosstable import Crosstable, crosstable_of
from .find.layouts import is_convincing
from .find.tables import find_tables
from .notation.autoconverted import retyped, retyped_warning
from .notation.headings import role
from .read.game_list import read_games
from .read.grid import read_grid
from .read.rounds import read_rounds
from .stated import legend
from .table import GAMES, GRID, ROUNDS, Table, other_columns

_READERS = {GRID: read_grid, ROUNDS: read_rounds, GAMES: read_games}


class Reading(NamedTuple):
    """What a sheet holds."""

    crosstables: list[Crosstable]
    problems: list[Problem]
    doubts: list[Problem]
    """The problems of tables that may not be crosstables at all. They matter only if nothing else is."""


def read_sheet(sheet: Sheet, settings: Settings, selection: Area | None = None) -> Reading:
    """Read the tables of a sheet, or those that a selection touches."""
    sheet, formulas = retyped(sheet)
    reading = Reading([], [], [])
    tables = find_tables(sheet)
    for table in (table for table in tables if not selection or selection.meets(table.area)):
        start = max((other.rows[-1] + 1 for other in tables if other.rows[-1] < table.first_row), default=0)
        try:
            crosstable = _read(table, start, settings)._replace(title=_title(table, start), table=table)
        except InputError as error:
            (reading.problems if is_convincing(table) else reading.doubts).extend(error.problems)
        else:
            own = [(row, column) for row, column in formulas if table.rows[0] <= row <= table.rows[-1]]
            warnings = [*retyped_warning(sheet, own), *crosstable.warnings]
            reading.crosstables.append(crosstable._replace(warnings=warnings))
    return reading


def read_all(sheet: Sheet, settings: Settings) -> list[Crosstable]:
    """The crosstables of one range. There is at least one, and none has a problem."""
    crosstables, problems, doubts = read_sheet(sheet, settings)
    if problems or not crosstables:
        raise InputError(*(problems or doubts or [nothing_found([sheet])]))
    return crosstables


def read_one(sheet: Sheet, settings: Settings) -> Crosstable:
    crosstables = read_all(sheet, settings)
    if crosstables[1:]:
        raise refusal("several-tables", ranges=listed(crosstable.range for crosstable in crosstables))
    return crosstables[0]


def nothing_found(sheets: Sequence[Sheet]) -> Problem:
    """Why these sheets gave no table: cells without values if there are any, or else what was looked for."""
    for sheet in sheets:
        for row, cells in enumerate(sheet.rows):
            if UNCACHED in cells:
                return problem("uncached", sheet.address(row, cells.index(UNCACHED)))
    if len(sheets) != 1 or not sheets[0].width:
        return problem("no-table")
    rows, _, top, left, _ = sheets[0]
    return problem("no-table", str(Area(top, left, top + len(rows) - 1, left + len(rows[0]) - 1)))


def _read(table: Table, start: int, settings: Settings) -> Crosstable:
    warnings = [note for note in table.notes if note.code == "row-skipped"]
    problems = [note for note in table.notes if note.code != "row-skipped"]
    try:
        draft = _READERS[table.layout](table)
    except InputError as error:
        raise InputError(*problems, *error.problems) from None
    of_teams = role(table.headings.get(table.name)) in ("team", "host")
    draft = draft._replace(
        of_teams=of_teams, warnings=[*warnings, *draft.warnings], problems=[*problems, *draft.problems]
    )
    of_matches = of_teams or any((own.figure or 0) not in (0, 50, 100, 300) for own, _ in draft.games)
    entries = legend.entries(table, of_matches)
    columns = legend.labelled(other_columns(table), entries)
    crosstable = crosstable_of(
        draft, columns, settings, legend.with_scores(legend.with_start(table, start), entries)
    )
    return crosstable._replace(
        stated=legend.with_list(crosstable.stated, entries, columns, crosstable.tournament)
    )


_CAPTIONS = ("chess-results", "crosstable", "last update", "final ranking", "final sira", "starting rank")


def _title(table: Table, start: int) -> str:
    """The event's or the group's name: a lone text above the table that is no label or caption."""
    rows = table.sheet.rows[max(start, table.first_row - 30) : table.first_row]
    lines = [[found for value in row if (found := text(value))] for row in rows]
    titles = [line[0] for line in lines if len(line) == 1 and ":" not in line[0] and len(line[0]) < 120]
    titles = [t for t in titles if any(map(str.isalpha, t)) and not any(c in t.lower() for c in _CAPTIONS)]
    if table.titled_rounds and titles:
        titles.pop()
    return " – ".join(dict.fromkeys(titles[-1:] if start else titles[:1] + titles[-1:]))
