"""The TB_ functions on plain values. Every host calls these.

Each takes a `Sheet` or rows of values for a range, and returns rows of text and numbers. No text is longer
than `cell_text.LONGEST`.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from .cells.sheet import broken, sheet_of
from .cells.text import key, text, whole
from .crosstable.crosstable import Crosstable
from .crosstable.reader import read_all, read_sheet
from .crosstable.table import GAMES
from .model.problems import InputError, Problem, listed, refusal
from .model.tournament import Participant
from .options import settings as options_of
from .options.codes import parse_list
from .options.settings import Settings
from .report import check, mini_tables, sheets, standings_table
from .report.cell_text import LONGEST, error_line, length, shortened, wrapped
from .report.sentences import explain
from .report.view import View
from .report.words import Words
from .rules.catalogue import RULES
from .rules.event import Tiebreak
from .standings.comparison import compare
from .standings.ranked import work_out
from .standings.rows import rows_of

Rows = list[list[Any]]
ERROR = "#TB "
MARK = "⚠"


class Caller(NamedTuple):
    """The first cell of the formula, counted from 0."""

    sheet: str
    row: int
    column: int


class _Range:
    """A sheet that is hashed once, however many caches it is the key of."""

    def __init__(self, values: object) -> None:
        self.sheet = sheet_of(values)
        self._hash = hash(self.sheet)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Range) and self.sheet == other.sheet


@lru_cache(maxsize=8)
def _canonical(cells: _Range) -> _Range:
    """The first range seen with this content, so that later caches compare by identity."""
    return cells


@lru_cache(maxsize=8)
def _read(cells: _Range, settings: Settings) -> list[Crosstable]:
    return read_all(cells.sheet, settings)


@lru_cache(maxsize=16)
def _ranked(cells: _Range, settings: Settings) -> list[View]:
    for_reading = settings._replace(tiebreaks=None, lang=None)
    return [View(work_out(crosstable, settings)) for crosstable in _read(cells, for_reading)]


def forget() -> None:
    """Empty the caches."""
    for cache in (_canonical, _read, _ranked, _column, _standings):
        cache.cache_clear()


def settings_of(tiebreaks: object, options: object) -> Settings:
    """The settings that a formula's two last arguments state."""
    given = sheet_of(options)
    filled = list(map(text, _values(given)))
    if given.width > 1 and not all("=" in value for value in filled):
        stated = options_of.from_rows(given.rows, given.address)
    elif any(not isinstance(value, str) for row in given.rows for value in row if text(value)):
        raise refusal("options-shape")
    else:
        stated = options_of.from_text(";".join(v for row in given.rows for v in row if isinstance(v, str)))
    return stated._replace(tiebreaks=parse_list(_values(tiebreaks)) or stated.tiebreaks)


def _values(argument: object) -> list[Any]:
    cells = sheet_of(argument)
    for row, values in enumerate(cells.rows):
        for column, value in enumerate(values):
            if fault := broken(value, cells.address(row, column) if cells.name else ""):
                raise InputError(fault)
    return [value for row in cells.rows for value in row if text(value)]


def _answer(
    crosstable: object, tiebreaks: object, options: object, work: Callable[[_Range, Settings], Rows]
) -> Rows:
    """A rectangle that the caller may change, or one cell with the error."""
    lang = "en"
    try:
        lang = settings_of(None, options).lang or lang
        rows = work(_canonical(_Range(crosstable)), settings_of(tiebreaks, options))
    except InputError as error:
        return [[ERROR + error_line(error, lang, LONGEST - len(ERROR))]]
    width = max(map(len, rows))
    return [
        [shortened(value) if isinstance(value, str) else value for value in row] + [""] * (width - len(row))
        for row in rows
    ]


def _continued(row: list[Any], column: int) -> Rows:
    """A row, and below it the rest of its text in one column, if that is too long for a cell."""
    first, *rest = wrapped(row[column])
    return [[*row[:column], first, *row[column + 1 :]], *([""] * column + [line] for line in rest)]


def _marks(view: View) -> str:
    """What follows a heading to show that the standings are provisional, or that there is a warning."""
    provisional = f" – {view.words('provisional')}" if view.ranked.provisional else ""
    return provisional + (f" {MARK}" if view.ranked.warnings else "")


def _marked(label: str, view: View) -> str:
    """A heading in one cell, where a long label gives way to the marks."""
    marks = _marks(view)
    return shortened(label, LONGEST - length(marks)) + marks


def _rank_label(view: View) -> str:
    return _marked(f"{view.words('rank')} ({', '.join(t.code for t in view.ranked.tiebreaks)})", view)


def tb_rank(
    crosstable: object, tiebreaks: object = None, options: object = None, caller: Caller | None = None
) -> Rows:
    """Each player's rank, with a cell for each row of the range."""
    return _answer(crosstable, tiebreaks, options, lambda cells, s: _column(_aligned(cells, caller), s, None))


def tb_value(
    crosstable: object,
    tiebreak: object,
    tiebreaks: object = None,
    options: object = None,
    caller: Caller | None = None,
) -> Rows:
    """One tie-break's values, with a cell for each row of the range."""

    def work(cells: _Range, settings: Settings) -> Rows:
        wanted = parse_list(_values(tiebreak))
        if len(wanted) != 1:
            raise refusal("one-tiebreak")
        return _column(_aligned(cells, caller), settings, wanted[0])

    return _answer(crosstable, tiebreaks, options, work)


def _aligned(cells: _Range, caller: Caller | None) -> _Range:
    sheet = cells.sheet
    if caller and caller.sheet == sheet.name and 0 < abs(caller.row - sheet.top) < len(sheet.rows):
        raise refusal("wrong-row", row=sheet.top + 1)
    return cells


@lru_cache(maxsize=32)
def _column(cells: _Range, settings: Settings, wanted: Tiebreak | None) -> Rows:
    rows: Rows = [[""] for _ in cells.sheet.rows]
    if (wanted and RULES[wanted.name].values and wanted not in (settings.tiebreaks or ())) or (
        wanted
        and not settings.tiebreaks
        and any(wanted not in v.ranked.tiebreaks for v in _ranked(cells, settings))
    ):
        settings = settings._replace(tiebreaks=(wanted,))
    views = _ranked(cells, settings)
    taken: set[int] = set()
    for view in views:
        ranked, table = view.ranked, view.ranked.crosstable.table
        if table is None or table.layout == GAMES:
            raise refusal("no-player-rows")
        if taken & set(table.rows):
            raise refusal("several-tables", ranges=listed(other.ranked.crosstable.range for other in views))
        taken |= set(table.rows)
        if wanted and wanted not in ranked.tiebreaks:
            raise refusal("not-in-list", code=wanted.code, codes=listed(t.code for t in ranked.tiebreaks))
        position = ranked.tiebreaks.index(wanted) if wanted else 0
        for member, line in zip(view.order, rows_of(ranked), strict=True):
            value = line.values[position] if wanted else line.rank
            rows[table.rows[ranked.kept[member]]] = ["" if value is None else value]
        if table.header is None:
            _refuse_doubts(view)
        else:
            rows[table.header] = [_marked(wanted.code, view) if wanted else _rank_label(view)]
    return rows


def _refuse_doubts(view: View) -> None:
    """Without a header there is nowhere to show a mark, so a warning that matters becomes an error."""
    if doubts := [warning for warning in view.ranked.warnings if warning.could_change_a_rank]:
        raise InputError(*doubts)


def tb_standings(crosstable: object, tiebreaks: object = None, options: object = None) -> Rows:
    """The sorted table."""
    return _answer(crosstable, tiebreaks, options, _standings)


@lru_cache(maxsize=8)
def _standings(cells: _Range, settings: Settings) -> Rows:
    views = _ranked(cells, settings)
    rows: Rows = []
    for view, title in zip(views, sheets.titles([view.ranked for view in views]), strict=True):
        rows += [[]] * bool(rows) + [[title]] * (len(views) > 1)
        rows += [[_rank_label(view), *standings_table.header(view)[1:]], *standings_table.body(view)]
    return rows


def tb_minitable(
    crosstable: object, player: object, tiebreaks: object = None, options: object = None
) -> Rows:
    """The mini-tables of a player's tied group."""

    def work(cells: _Range, settings: Settings) -> Rows:
        view, member = find_player(_ranked(cells, settings), player)
        (heading,), *below = mini_tables.of_player(view, member).rows
        rows = _continued([f"{heading.value}{_marks(view)}"], 0)
        for row in below:
            values = [cell.value for cell in row]
            # Only running text spans columns: a sentence, or a player's games in a large group.
            running = next((column for column, cell in enumerate(row) if cell.span > 1), None)
            rows += [values] if running is None else _continued(values, running)
        return rows

    return _answer(crosstable, tiebreaks, options, work)


def tb_explain(crosstable: object, player: object, tiebreaks: object = None, options: object = None) -> Rows:
    """Why a player has their place, a sentence in each row. A long one runs on in the next."""

    def work(cells: _Range, settings: Settings) -> Rows:
        view, member = find_player(_ranked(cells, settings), player)
        warnings = [f"{MARK} {warning.message(view.words.lang)}" for warning in view.ranked.warnings[:5]]
        return [[line] for sentence in explain(view, member) + warnings for line in wrapped(sentence)]

    return _answer(crosstable, tiebreaks, options, work)


def find_player(views: Sequence[View], player: object) -> tuple[View, int]:
    """The participant with this name or number. Part of a name will do if it fits one only."""
    values = _values(player)
    wanted = text(values[0]) if len(values) == 1 else ""
    words = set(map(key, wanted.replace(",", " ").split())) - {""}
    number = whole(wanted)
    tests: list[Callable[[Participant], bool]] = [
        lambda p: p.name == wanted,
        lambda p: p.number == number,
        lambda p: bool(words) and key(p.name) == key(wanted),
        lambda p: bool(words) and words <= set(map(key, p.name.replace(",", " ").split())),
    ]
    for test in tests:
        found = [(view, member) for view in views for member, p in enumerate(view.players) if test(p)]
        if len(found) == 1:
            return found[0]
        if found:
            names = (f"{view.name(member)} ({view.players[member].number})" for view, member in found)
            raise refusal("which-player", player=wanted, names=listed(names, 6))
    raise refusal("no-such-player", player=wanted)


def tb_check(crosstable: object, options: object = None) -> Rows:
    """What was detected, then each problem and warning with its cell."""

    def work(cells: _Range, settings: Settings) -> Rows:
        say = Words(settings.lang or "en")
        crosstables, problems, _ = read_sheet(cells.sheet, settings)
        rows: Rows = []
        try:
            for found in crosstables if crosstables or problems else read_all(cells.sheet, settings):
                rows += [[]] * bool(rows) + check.rows(compare(found, settings))
        except InputError as error:
            if not crosstables:
                raise
            problems = [*problems, *error.problems]
        rows += _problem_rows(problems, say)
        return [line for row in rows for line in (_continued(row, len(row) - 1) if row else [row])]

    return _answer(crosstable, None, options, work)


def _problem_rows(problems: Sequence[Problem], say: Words) -> Rows:
    return [[ERROR + say("problem"), problem.cell, problem.text(say.lang)] for problem in problems[:500]]


FUNCTIONS: dict[str, Callable[..., Rows]] = {
    function.__name__.upper(): function
    for function in (tb_rank, tb_standings, tb_minitable, tb_explain, tb_value, tb_check)
}


def parameters(function: str) -> dict[str, bool]:
    """The arguments that a formula passes to one of our functions, and whether each is required."""
    found = inspect.signature(FUNCTIONS[function]).parameters.values()
    return {p.name: p.default is p.empty for p in found if p.name != "caller"}
