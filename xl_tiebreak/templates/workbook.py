"""An empty tournament workbook with live ranks."""

from __future__ import annotations

from itertools import combinations
from typing import Any, NamedTuple

import openpyxl
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.formula import ArrayFormula

from ..cells.book import quoted
from ..cells.sheet import Area, address, letters
from ..files.xlsx import mirrors
from ..files.xlsx.build import dress, fit_to_page, saved
from ..files.xlsx.cells import mark_as_spills
from ..files.xlsx.package import Package
from ..model import limits
from ..model.problems import refusal
from ..model.tournament import MATCH_SCORING, MP, Scoring
from ..options.codes import parse_list
from ..options.settings import OPTIONS, Settings, about, typed_name
from ..recalc.workbook import recalculate
from ..report import page as look
from ..report.words import Words
from . import berger

MOST_IN_A_GRID, MOST_IN_A_SWISS = 60, 2_000
_MOST_ROWS_ON_A_PAGE = 100
"""A longer table would be too small to read if it were printed on one page."""
HEADER, FIRST_RESULT = 3, 3
"""The row of the headings and the column of the first result, counted from 0."""

_MIRROR = look.FIGURE._replace(fill=look.PALE, colour=look.GREY)


class Plan(NamedTuple):
    """The table to make. Without `swiss_rounds`, it is the grid of a round robin."""

    players: int
    double: bool = False
    swiss_rounds: int = 0
    settings: Settings = Settings()

    @property
    def games_per_pair(self) -> int:
        return 2 if self.double else 1

    @property
    def result_columns(self) -> int:
        return self.swiss_rounds or self.players * self.games_per_pair

    @property
    def table(self) -> Area:
        return Area(HEADER, 0, HEADER + self.players, FIRST_RESULT + self.result_columns - 1)

    def cell(self, player: int, opponent: int, game: int = 0) -> str:
        """Where a result stands. `opponent` is a round in a Swiss. All count from 0."""
        return address(HEADER + 1 + player, FIRST_RESULT + opponent * self.games_per_pair + game)


def draw(plan: Plan) -> openpyxl.Workbook:
    """The workbook without stored values."""
    most = MOST_IN_A_SWISS if plan.swiss_rounds else MOST_IN_A_GRID
    if not 2 <= plan.players <= most or not 0 <= plan.swiss_rounds <= min(limits.ROUNDS, 100):
        raise refusal("new-size", most=most)
    codes, system = ("DE, BH/C1, SB", "swiss") if plan.swiss_rounds else ("DE, WIN, SB", "round-robin")
    if plan.settings.teams:
        codes = "MPvGP, EDE, EMGSB"
        plan = plan._replace(settings=plan.settings.over(Settings(primary=MP, match_scoring=MATCH_SCORING)))
    settings = plan.settings.over(Settings(parse_list(codes), system, Scoring(), 2026, lang="en"))
    say = Words(settings.lang or "en", (settings.primary or MP) if settings.teams else None)
    book = openpyxl.Workbook()
    del book[book.sheetnames[0]]
    table, live = book.create_sheet(say("crosstable")), book.create_sheet(say("live"))
    options = f"{quoted(say('settings'))}!$A$2:$B${len(OPTIONS) + 1}"
    cells = f"$A${HEADER + 1}:${letters(plan.table.right)}${plan.table.bottom + 1}"
    _crosstable(table, plan, say, f"=TB_RANK({cells},,{options})")
    _live(live, plan, settings, f"=TB_STANDINGS({quoted(table.title)}!{cells},,{options})", say)
    if not plan.swiss_rounds:
        _pairings(book.create_sheet(say("pairings")), plan, say)
    _settings(book.create_sheet(say("settings")), settings, say)
    return book


def finish(book: openpyxl.Workbook) -> bytes:
    """The file, with its array formulas as spills and a stored value for every formula."""
    package: Package = saved(book)
    mark_as_spills(package)
    done = recalculate(package.to_bytes())
    if done.faults or done.data is None:
        raise refusal("new-unfit-settings", fault=" ".join(done.faults[:1]))
    return done.data


def _put(sheet: Any, cell: str, value: Any, style: look.Style, is_text: bool = True) -> None:
    sheet[cell] = value
    if isinstance(value, str) and is_text:
        sheet[cell].data_type = "s"  # Even if it starts with =.
    dress(sheet[cell], style, is_text)


def _widths(sheet: Any, *widths: float) -> None:
    for column, width in enumerate(widths):
        sheet.column_dimensions[letters(column)].width = width


def _pages_tall(plan: Plan) -> int:
    """1 to print on one page, or 0 for as many as it takes."""
    return 1 if plan.players <= _MOST_ROWS_ON_A_PAGE else 0


def _crosstable(sheet: Any, plan: Plan, say: Words, ranks: str) -> None:
    """The sheet that results are typed into. `ranks` is the formula of its last column."""
    rank_column = plan.table.right + 1
    layout = "rounds" if plan.swiss_rounds else "grid"
    hint = say(f"hint-team-{layout}" if plan.settings.teams else f"hint-{layout}")
    _put(sheet, "A1", say("event"), look.TITLE._replace(wrap=False))
    _put(sheet, "A2", hint, look.NOTE)
    sheet.merge_cells(f"A2:{letters(rank_column)}2")
    for row, height in enumerate((26, 42, 6, 34), 1):
        sheet.row_dimensions[row].height = height
    for column, heading in enumerate(
        [say("number"), say("name"), say("rating"), *_result_headings(plan, say)]
    ):
        _put(sheet, address(HEADER, column), heading, look.HEAD_LEFT if column == 1 else look.HEAD)
    _player_rows(sheet, plan, say, rank_column)
    rank_heading = address(HEADER, rank_column)
    _put(sheet, rank_heading, ArrayFormula(rank_heading, ranks), look.HEAD, is_text=False)
    _result_cells(sheet, plan, hint)
    result_width = 8 if plan.swiss_rounds or plan.settings.teams else 5
    _widths(sheet, 5, 26, 7, *[result_width] * plan.result_columns, 22)
    sheet.freeze_panes = f"C{HEADER + 2}"
    is_wide = plan.result_columns * 3 > plan.players
    fit_to_page(sheet, is_wide, pages_tall=_pages_tall(plan))


def _result_headings(plan: Plan, say: Words) -> list[str]:
    if plan.swiss_rounds:
        return [say("round-heading", round=number) for number in range(1, plan.swiss_rounds + 1)]
    games = ("a", "b") if plan.double else ("",)
    return [f"{number}{game}" for number in range(1, plan.players + 1) for game in games]


def _player_rows(sheet: Any, plan: Plan, say: Words, rank_column: int) -> None:
    """Each row's number and a name to type over, with empty cells for its rating and its rank."""
    for number in range(1, plan.players + 1):
        row = HEADER + 1 + number
        sheet.row_dimensions[row].height = 20
        _put(sheet, f"A{row}", number, look.FIGURE, is_text=False)
        _put(sheet, f"B{row}", say("team" if plan.settings.teams else "player", number=number), look.WORDS)
        _put(sheet, f"C{row}", None, look.FIGURE, is_text=False)
        _put(sheet, f"{letters(rank_column)}{row}", None, look.TOTAL, is_text=False)


def _result_cells(sheet: Any, plan: Plan, hint: str) -> None:
    """The cells to type in. They offer a list where results are few, and otherwise show the hint."""
    if plan.swiss_rounds or plan.settings.teams:
        entry = DataValidation(prompt=hint[:255], showInputMessage=True)  # Excel takes no longer prompt.
    else:
        entry = DataValidation("list", '"1,½,0,+,-,0F"', allow_blank=True)
    if plan.swiss_rounds:
        typed = [
            plan.cell(player, index) for player in range(plan.players) for index in range(plan.swiss_rounds)
        ]
        entry.add(f"{typed[0]}:{typed[-1]}")
    else:
        typed = _grid(sheet, plan)
        for player in range(plan.players - 1):
            row_end = plan.cell(player, plan.players - 1, game=plan.games_per_pair - 1)
            entry.add(f"{plan.cell(player, player + 1)}:{row_end}")
    for cell in typed:
        _put(sheet, cell, None, look.FIGURE)
    sheet.add_data_validation(entry)


def _grid(sheet: Any, plan: Plan) -> list[str]:
    """Fill the diagonal and the mirror cells, and return the cells to type in."""
    typed = []
    for game in range(plan.games_per_pair):
        for player in range(plan.players):
            _put(sheet, plan.cell(player, player, game), "*", look.DIAGONAL._replace(colour=look.LINE))
        for player, opponent in combinations(range(plan.players), 2):
            typed.append(plan.cell(player, opponent, game))
            _put(
                sheet,
                plan.cell(opponent, player, game),
                mirrors.formula("match" if plan.settings.teams else "game", typed[-1]),
                _MIRROR,
                is_text=False,
            )
    return typed


def _live(sheet: Any, plan: Plan, settings: Settings, standings: str, say: Words) -> None:
    title = mirrors.formula("copy", f"{quoted(say('crosstable'))}!A1")
    _put(sheet, "A1", title, look.TITLE._replace(wrap=False), is_text=False)
    scores = 2 if settings.teams else 1
    values = scores + len(settings.tiebreaks or ())
    styles = [look.KEY_FIGURE, look.WORDS, *[look.FIGURE] * values, look.WORDS._replace(wrap=False)]
    for row in range(2, plan.players + 3):
        for column, style in enumerate(styles):
            heading = look.HEAD._replace(align=style.align)
            dress(sheet[address(row, column)], heading if row == 2 else style, False)
    sheet["A3"] = ArrayFormula("A3", standings)
    sheet.row_dimensions[1].height, sheet.row_dimensions[3].height = 26, 34
    # Where formulas do not spill, the cells that a shorter result leaves over show #N/A.
    area = Area(2, 0, plan.players + 2, len(styles) - 1)
    sheet.conditional_formatting.add(str(area), FormulaRule(["ISNA(A3)"], font=Font(color="FFFFFFFF")))
    _widths(sheet, 22, 26, *[9] * values, 62)
    sheet.freeze_panes = "A4"
    fit_to_page(sheet, plan.players < 30, pages_tall=_pages_tall(plan))


def _pairings(sheet: Any, plan: Plan, say: Words) -> None:
    def name(number: int) -> str:
        return mirrors.formula("copy", f"{quoted(say('crosstable'))}!B{HEADER + 1 + number}")

    sides = ("home", "away") if plan.settings.teams else ("white", "black")
    for column, heading in enumerate(("round", "board", "number", *sides, "number")):
        _put(sheet, address(0, column), say(heading), look.HEAD)
    row = 0
    for number, boards in enumerate(berger.pairings(plan.players, plan.double), 1):
        fill = look.PALE if number % 2 == 0 else ""
        figure, words = look.FIGURE._replace(fill=fill), look.WORDS._replace(fill=fill)
        games = [pair for pair in boards if max(pair) <= plan.players]
        without_opponent = [min(pair) for pair in boards if max(pair) > plan.players]
        lines: list[tuple[object, ...]] = [
            (number, board, white, name(white), name(black), black)
            for board, (white, black) in enumerate(games, 1)
        ]
        lines += [(number, None, player, name(player), say("free"), None) for player in without_opponent]
        for values in lines:
            row += 1
            for column, value in enumerate(values):
                _put(sheet, address(row, column), value, words if column in (3, 4) else figure, is_text=False)
    _widths(sheet, 8, 8, 6, 28, 28, 6)
    sheet.freeze_panes, sheet.print_title_rows = "A2", "1:1"
    fit_to_page(sheet, False, pages_tall=int(row < 70))


def _settings(sheet: Any, settings: Settings, say: Words) -> None:
    for column, heading in enumerate(("option", "value", "meaning")):
        _put(sheet, address(0, column), say(heading), look.HEAD_LEFT)
    stated = settings.as_text()
    usual = {
        field: option
        for field, option in OPTIONS.items()
        if not option.is_rare or typed_name(field) in stated
    }
    for row, (field, option) in enumerate(usual.items(), 2):
        name = typed_name(field)
        _put(sheet, f"A{row}", name, look.TOTAL._replace(align="left"))
        _put(sheet, f"B{row}", stated.get(name), look.WORDS)
        _put(
            sheet,
            f"C{row}",
            about(field, say.lang),
            look.NOTE._replace(boxed=True),
        )
        if option.kind.is_closed:
            choices = ",".join(option.kind.examples)
            sheet.add_data_validation(
                DataValidation("list", f'"{choices}"', allow_blank=True, sqref=f"B{row}")
            )
    _widths(sheet, 16, 28, 70)
    fit_to_page(sheet, False, pages_tall=1)
