"""The Mini-tables sheet: a small crosstable for each application of Article 6."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..cells.text import halves
from ..model.tournament import FORFEIT, Result
from ..rules.catalogue import RULES
from ..rules.trace import Encounter, MiniTable, Step
from . import page as look
from .page import Cell, Page, fitted, score
from .sentences import outcome
from .view import View

KIND = "mini-tables"
LARGEST_SQUARE = 12
_LIST_SPAN = 6


class Anchor(NamedTuple):
    """Where a mini-table stands on the sheet, for links to it."""

    label: str
    row: int


Anchors = dict[tuple[int, int, int], Anchor]
"""The anchor of each table: by the view's index, the step's identity and the table's index."""


def build(views: Sequence[View], titles: Sequence[str]) -> tuple[Page, Anchors]:
    say = views[0].words
    steps = [_steps(view) for view in views]
    page = _blank(views, [table for own in steps for step in own for table in step.tables])
    page.say(say("mini-tables"), look.TITLE)
    page.frozen = 1
    anchors: Anchors = {}
    blocks = []
    for number, (view, title) in enumerate(zip(views, titles, strict=True)):
        page.begin_event(title, number, len(views))
        if view.ranked.provisional:
            page.say(say("is-provisional"), look.ALERT)
        if not steps[number]:
            listed = any(RULES[tiebreak.name].has_tables for tiebreak in view.ranked.tiebreaks)
            page.say(say("no-ties" if listed else "no-de"))
        for count, step in enumerate(steps[number], 1):
            for index, anchor in enumerate(_add_step(page, view, step, str(count))):
                anchors[number, id(step), index] = anchor
                blocks.append(anchor.row)
    page.keep_together(blocks)
    return page, anchors


def of_player(view: View, member: int) -> Page:
    """The tables of the groups that this participant was in."""
    steps = [(count, step) for count, step in enumerate(_steps(view), 1) if member in step.group]
    page = _blank([view], [table for _, step in steps for table in step.tables])
    for count, step in steps:
        _add_step(page, view, step, str(count))
    if not steps:
        page.say(view.words("no-table-for", name=view.name(member)))
    return page


def _steps(view: View) -> list[Step]:
    """The steps that have tables, from the top of the standings."""
    steps = [step for step in view.ranking.steps if step.tables]
    return sorted(steps, key=lambda step: (view.first_line(step.group), step.position))


def _blank(views: Sequence[View], tables: Sequence[MiniTable]) -> Page:
    columns = max([7, *(_width(table) + (3 if table.bounds else 1) for table in tables)])
    encounters = {e for table in tables for own in table.encounters.values() for e in own.values()}
    names = fitted((player.name for view in views for player in view.players), 18, 36)
    width = fitted((_written(views[0], encounter) for encounter in encounters), 8.5, 16)
    return Page(KIND, views[0].words("mini-tables"), [6, names, *[width] * columns])


def _width(table: MiniTable) -> int:
    if table.boards:
        return len(table.boards[table.members[0]])
    return len(table.members) if len(table.members) <= LARGEST_SQUARE else _LIST_SPAN + 1


def _add_step(page: Page, view: View, step: Step, label: str) -> list[Anchor]:
    """Add a tied group with its tables, and return each table's label and first row."""
    say, first = view.words, view.first_line(step.group)
    points = halves(view.ranking.points[step.group[0]])
    heading = say("level-group", first=first + 1, last=first + len(step.group), points=points)
    if earlier := view.ranked.tiebreaks[: step.position]:
        heading = say("level-after", group=heading, codes=", ".join(tiebreak.code for tiebreak in earlier))
    labels = [label, *(f"{label}.{index}" for index in range(1, len(step.tables)))]
    starts = []
    for index, table in enumerate(step.tables):
        if page.rows:
            page.add()
        starts.append(Anchor(label=labels[index], row=len(page.rows)))
        if not index:
            page.say(heading, look.SECTION)
        caption = "table-12" if table.boards else "table-6.3" if table.bounds else "table-6.2"
        page.say(
            say(caption, label=labels[index], basis=view.basis(table), article=table.article), look.CAPTION
        )
        if table.parent is not None and (note := _reason(step.tables[table.parent], table)):
            page.say(say(note, parent=labels[table.parent]), look.NOTE)
        (_add_boards if table.boards else _add_table)(page, view, table)
        for sentence in outcome(view, step, table):
            page.say(sentence)
    return starts


def _reason(parent: MiniTable, table: MiniTable) -> str:
    """Why a table follows another."""
    if len(parent.parts) > 1:
        return "subset"
    return "" if parent.boards else "to-the-boards" if table.boards else "other-score"


def _add_boards(page: Page, view: View, table: MiniTable) -> None:
    say, size = view.words, _width(table)
    page.add([Cell(say("number"), look.HEAD), Cell(say("name"), look.HEAD_LEFT)])
    page.rows[-1] += [Cell(say("board-heading", board=board + 1), look.HEAD) for board in range(size)]
    page.rows[-1].append(Cell(view.measure(table), look.HEAD))
    for member in view.in_order(table.members):
        page.add([Cell(view.players[member].number), Cell(view.name(member), look.WORDS)])
        page.rows[-1] += [*map(score, table.boards[member]), score(table.scores[member], look.TOTAL)]
    page.say(say(f"key-{table.basis}"), look.NOTE)


def _add_table(page: Page, view: View, table: MiniTable) -> None:
    say, members = view.words, view.in_order(table.members)
    square = len(members) <= LARGEST_SQUARE
    if square:
        middle = [Cell(view.players[member].number, look.HEAD) for member in members]
    else:
        middle = [Cell(say("games"), look.HEAD_LEFT, _LIST_SPAN), Cell(say("missing"), look.HEAD)]
    totals = ("total", "lowest", "highest") if table.bounds else ("total",)
    page.add([Cell(say("number"), look.HEAD), Cell(say("name"), look.HEAD_LEFT), *middle])
    page.rows[-1] += [Cell(say(heading), look.HEAD) for heading in totals]
    for member in members:
        own = table.encounters[member]
        if square:
            middle = [Cell("", look.DIAGONAL) if m == member else _cell(view, own.get(m)) for m in members]
        else:
            games = (say("against", score=_written(view, e), name=view.name(m)) for m, e in own.items())
            missing = len(members) - 1 - sum(bool(encounter.counted) for encounter in own.values())
            middle = [Cell("; ".join(games)[: look.LONGEST_TEXT], look.WORDS, _LIST_SPAN), Cell(missing)]
        page.add([Cell(view.players[member].number), Cell(view.name(member), look.WORDS), *middle])
        page.rows[-1] += [score(table.scores[member], look.TOTAL), *map(score, table.bounds.get(member, ()))]
    encounters = [encounter for own in table.encounters.values() for encounter in own.values()]
    keys = {
        "key-missing": bool(table.bounds),
        "key-average": any(encounter.counted[1:] for encounter in encounters),
        "key-excluded": any(encounter.excluded for encounter in encounters),
        "key-forfeit": any(game.kind is FORFEIT for encounter in encounters for game in encounter.counted),
    }
    if any(keys.values()):
        page.say(" ".join(say(code) for code, needed in keys.items() if needed), look.NOTE)


def _cell(view: View, encounter: Encounter | None) -> Cell:
    if encounter is None:
        return Cell("?", look.OPEN)
    written = _written(view, encounter)
    if written == halves(encounter.score):
        return score(encounter.score)
    return Cell(written, look.FIGURE if encounter.counted else look.OPEN)


def _written(view: View, encounter: Encounter) -> str:
    def game(result: Result) -> str:
        return halves(result.points) + view.words("forfeit-letter") * (result.kind is FORFEIT)

    games = ", ".join(map(game, encounter.counted))
    counted = f"{halves(encounter.score)} ({games})" if encounter.counted[1:] else games or "?"
    return " ".join([counted, *("[+]" if result.outcome else "[-]" for result in encounter.excluded)])
