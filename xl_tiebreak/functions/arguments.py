"""Reading a formula's arguments: its settings, a list of values, a player."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..cells.sheet import broken, sheet_of
from ..cells.text import key, text, whole
from ..model.problems import InputError, listed, refusal
from ..model.tournament import Participant
from ..options.codes import parse_list
from ..options.parsing import from_rows, from_text
from ..options.settings import Settings
from ..report.view import View

_MOST_NAMES_SHOWN = 6
"""Of the players who fit a name. More would not fit in the cell."""


class Caller(NamedTuple):
    """The first cell of the formula, counted from 0."""

    sheet: str
    row: int
    column: int


def filled_values(argument: object) -> list[Any]:
    """An argument's values row by row, without the empty ones. An error value among them is refused."""
    cells = sheet_of(argument)
    for row, values in enumerate(cells.rows):
        for column, value in enumerate(values):
            if fault := broken(value, cells.address(row, column) if cells.name else ""):
                raise InputError(fault)
    return [value for row in cells.rows for value in row if text(value)]


def settings_from_arguments(tiebreaks: object, options: object) -> Settings:
    """The settings that a formula's `tiebreaks` and `options` state. The first overrides a list in the second."""
    stated = _options(options)
    return stated._replace(tiebreaks=parse_list(filled_values(tiebreaks)) or stated.tiebreaks)


def _options(argument: object) -> Settings:
    """Options come as columns of names and values, or as texts such as "lang=tr"."""
    cells = sheet_of(argument)
    filled = filled_values(cells)
    each_cell_is_a_pair = all("=" in text(value) for value in filled)
    if cells.width > 1 and not each_cell_is_a_pair:
        return from_rows(cells.rows, cells.address)
    if not all(isinstance(value, str) for value in filled):
        raise refusal("options-shape")
    texts = [value for row in cells.rows for value in row if isinstance(value, str)]
    return from_text(";".join(texts))


def find_player(views: Sequence[View], player: object) -> tuple[View, int]:
    """The participant with this name or number. Part of a name will do if it fits one only."""
    values = filled_values(player)
    wanted = text(values[0]) if len(values) == 1 else ""
    for fits in _ways_to_match(wanted):
        found = [(view, member) for view in views for member, p in enumerate(view.players) if fits(p)]
        if len(found) == 1:
            return found[0]
        if found:
            names = (f"{view.name(member)} ({view.players[member].number})" for view, member in found)
            raise refusal("which-player", player=wanted, names=listed(names, _MOST_NAMES_SHOWN))
    raise refusal("no-such-player", player=wanted)


def _ways_to_match(wanted: str) -> list[Callable[[Participant], bool]]:
    """The tests of whether a participant is the one wanted, the strictest first."""
    number, words = whole(wanted), _words_of(wanted)

    def same_name(player: Participant) -> bool:
        return player.name == wanted

    def same_number(player: Participant) -> bool:
        return player.number == number

    def same_letters(player: Participant) -> bool:
        return key(player.name) == key(wanted)

    def has_every_word(player: Participant) -> bool:
        return words <= _words_of(player.name)

    if not words:
        return [same_name, same_number]
    return [same_name, same_number, same_letters, has_every_word]


def _words_of(name: str) -> set[str]:
    return {key(word) for word in name.replace(",", " ").split()} - {""}
