"""The 001 lines of a TRF: the players and their games."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...cells.text import text
from ...crosstable.draft import Draft, Games
from ...crosstable.notation.results import (
    ABSENT,
    DREW,
    FORFEIT_LOST,
    FORFEIT_WON,
    FULL_BYE,
    HALF_BYE,
    LOST,
    WAITING,
    WON,
    Mark,
)
from ...crosstable.table import ROUNDS, Column, rating
from ...model import limits
from ...model.problems import InputError, Problem, check_count, problem, refusal
from ...model.tournament import ALLOCATED_BYE, NOBODY, Outcome
from ...wording.languages import Phrase
from .records import Line

_FIRST_ROUND = 89
_GAMES = {"1": WON, "W": WON, "=": DREW, "D": DREW, "½": DREW, "0": LOST, "L": LOST}
_GAMES |= {"+": FORFEIT_WON, "-": FORFEIT_LOST, " ": WAITING, "*": WAITING, "?": WAITING}
BYES = {
    "F": FULL_BYE,
    "1": FULL_BYE,
    "H": HALF_BYE,
    "=": HALF_BYE,
    "Z": ABSENT,
    "0": ABSENT,
    "-": ABSENT,
    " ": ABSENT,
}
_COLOURS = {"w": "w", "b": "b", "-": "", " ": ""}
_FIELDS = {
    "Sex": (10, 10),
    "Title": (11, 13),
    "Rtg": (49, 52),
    "FED": (54, 56),
    "FIDE ID": (58, 68),
    "Born": (70, 79),
}
_POINTS = re.compile(r" *[0-9]+[.,][0-9] ")


def realigned(line: Line) -> Line:
    """Some programs count bytes, so that each accented letter of a name pulls the rest one column left."""
    if line.text.isascii() or _POINTS.fullmatch(line.text[80:85].ljust(5)):
        return line
    name = line.text[14:].encode("utf-8", "replace")[:33].decode("utf-8", "ignore")
    moved = line.text[:14] + name.ljust(33) + line.text[14 + len(name) :]
    return Line(line.number, moved) if _POINTS.fullmatch(moved[80:85].ljust(5)) else line


def _marks(results: dict[str, Mark], coloured: bool) -> dict[str, Mark]:
    """The mark for each way to fill the last four columns of a round."""
    return {
        f" {written} {sign}": mark._replace(colour=colour if coloured else "")
        for letter, colour in _COLOURS.items()
        for written in (letter, letter.upper())
        for result, mark in results.items()
        for sign in (result, result.lower())
    }


def read_players(lines: Sequence[Line], rounds: int, allocated: Outcome) -> Draft:
    """`allocated` is what a pairing-allocated bye is worth."""
    rounds = max(rounds, *((len(line.text) - _FIRST_ROUND + 9) // 10 for line in lines))
    check_count(len(lines), limits.PARTICIPANTS, "players")
    check_count(rounds, limits.ROUNDS, "rounds")
    check_count(len(lines) * rounds, limits.RESULTS, "results")
    numbers = [line.whole(5, 8) for line in lines]
    index_of = _indexes(lines, numbers)
    games, byes = (
        _marks(_GAMES, True),
        _marks(BYES | dict.fromkeys("U+", Mark(ALLOCATED_BYE, None, allocated)), False),
    )
    texts = [line.text.ljust(_FIRST_ROUND + 10 * rounds) for line in lines]
    names = [text(line.field(15, 47)) or str(number) for line, number in zip(lines, numbers, strict=True)]

    def cell(player: int, index: int) -> str:
        return f"{lines[player].place}, round {index + 1}"

    problems: list[Problem] = []
    opponents: list[list[int]] = []
    kinds, played = Games(), []
    for index, at in enumerate(range(_FIRST_ROUND, _FIRST_ROUND + 10 * rounds, 10)):
        faced = [index_of.get(written[at : at + 6].lstrip(" 0")) for written in texts]
        found = [
            (byes if o == NOBODY else games).get(written[at + 6 : at + 10])
            for o, written in zip(faced, texts, strict=True)
        ]
        for player, other in enumerate(faced):
            if other is None or found[player] is None:
                problems.append(
                    problem("trf-round", cell(player, index), found=texts[player][at : at + 10].strip())
                )
            elif other != NOBODY and (other == player or faced[other] not in (player, None)):
                details = {"name": names[player], "opponent": names[other], "other": cell(other, index)}
                problems.append(
                    problem(
                        "unanswered", cell(player, index), found=texts[other][at : at + 10].strip(), **details
                    )
                )
        opponents.append([NOBODY if other is None else other for other in faced])
        played.append(kinds.of_round([mark or ABSENT for mark in found], opponents[-1]))
    if problems:
        raise InputError(*problems)
    nothing: list[tuple[()]] = [()] * len(lines)
    return Draft(
        ROUNDS, "TRF", numbers, names, [rating(line.field(49, 52)) for line in lines], (),
        list(zip(*opponents, strict=True)) or nothing, kinds, list(zip(*played, strict=True)) or nothing,
        lambda player, index: (cell(player, index), cell(opponents[index][player], index)),
        by_round=True, numbered=True, explicit=True,
    )  # fmt: skip


def sign_in(line: Line, index: int) -> str:
    """The result of a round as written, or a space."""
    return line.text[_FIRST_ROUND + 10 * index + 9 :][:1].upper() or " "


def _indexes(lines: Sequence[Line], numbers: list[int]) -> dict[str, int]:
    """The index for each start number as written without leading zeros. Nothing means nobody."""
    found = {"": NOBODY}
    for index, number in enumerate(numbers):
        if not number:
            raise lines[index].fault(Phrase("expected-start-number"), lines[index].field(5, 8))
        if found.setdefault(str(number), index) != index:
            raise refusal(
                "number-twice", lines[index].place, number=number, other=lines[found[str(number)]].place
            )
    return found


def columns_of(lines: Sequence[Line], fields: dict[str, tuple[int, int]] | None = None) -> list[Column]:
    def place(player: int) -> str:
        return lines[player].place

    fields = fields or _FIELDS | {"Points": (81, 84), "Rank": (86, 89)}
    return [
        Column(name, [line.text[a - 1 : b].strip() for line in lines], place)
        for name, (a, b) in fields.items()
    ]
