"""PGN files, of which only the tags are read."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..cells.text import key, text
from ..crosstable.crosstable import Crosstable, crosstable_of
from ..crosstable.notation.game_cells import forfeited, game_of, is_nobody
from ..crosstable.notation.results import ABSENT, UNSTATED
from ..crosstable.read.game_list import bye_of, round_of
from ..crosstable.read.pairing import Pairing, gather
from ..crosstable.read.players import Seat
from ..crosstable.stated.settings import Stated
from ..crosstable.table import rating
from ..model.problems import InputError, Problem, problem
from ..model.tournament import BLACK, WHITE
from ..options.settings import Settings

_TAG = re.compile(r'\[\s*(\w+)\s*"((?:[^"\\]|\\.|"(?!\s*\])){0,300})"\s*\]')
"""A tag such as `[White "Aksu, Ada"]`. Its value may hold quotation marks, escaped or not."""
_LONGEST_TAG_LINE = 3000
"""Room for all of a game's tags on one line. Searching a huge line would be slow."""
_SIDES = ("white", "black")


class _Game(NamedTuple):
    """A game's tags by their lower-case names, and the line where they begin."""

    place: str
    tags: dict[str, str]

    @property
    def players(self) -> set[str]:
        return {key(self.tags.get(side)) for side in _SIDES} - {"", "bye"}


def _games(pgn: str) -> list[_Game]:
    """A game begins at the first tag after moves, or at a tag that the game before already has."""
    games: list[_Game] = []
    after_moves = True
    for number, line in enumerate(pgn.split("\n"), 1):
        line = line.strip(" \t\ufeff")
        if line.startswith("["):
            for name, value in _TAG.findall(line[:_LONGEST_TAG_LINE]):
                if after_moves or name.lower() in games[-1].tags:
                    games.append(_Game(place=f"line {number}", tags={}))
                unescaped = re.sub(r"\\(.)", r"\1", value)
                games[-1].tags[name.lower()] = text(unescaped)
                after_moves = False
        elif line and not line.startswith(("%", ";")):  # These two begin comments.
            after_moves = True
    return games


def _events(games: list[_Game]) -> list[list[_Game]]:
    """The games of each Event tag. Tags whose players overlap, or that name a single game, are one event."""
    by_tag: dict[str, list[_Game]] = {}
    for game in games:
        by_tag.setdefault(key(game.tags.get("event")), []).append(game)
    events = list(by_tag.values())
    fields = [{player for game in event for player in game.players} for event in events]
    share_no_player = sum(map(len, fields)) == len(set().union(*fields))
    if events and share_no_player and all(len(event) > 1 for event in events):
        return events
    return [games]


def read_pgn(pgn: str, settings: Settings) -> list[Crosstable]:
    """A crosstable for each event in the file."""
    return [_read_event(games, settings) for games in _events(_games(pgn))]


def _read_event(games: list[_Game], settings: Settings) -> Crosstable:
    pairings: list[Pairing] = []
    problems: list[Problem] = []
    for game in games:
        try:
            pairings.append(_pairing(game))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    if not pairings:
        raise InputError(problem("pgn-tags"))
    draft = gather(pairings)
    draft = draft._replace(notation="PGN", warnings=[problem("pgn-incomplete"), *draft.warnings])
    crosstable = crosstable_of(draft, columns=(), settings=settings, stated=_stated_start(games))
    return crosstable._replace(title=games[0].tags.get("event", "").strip("?"))


def _pairing(game: _Game) -> Pairing:
    """The game or the bye that a game's tags describe."""
    place, tags = game
    white, black = (
        Seat(name=tags.get(side, "?"), cell=place, rating=rating(tags.get(f"{side}elo"))) for side in _SIDES
    )
    lacks_a_name = white.name in ("?", "") or black.name in ("?", "")
    if lacks_a_name or "result" not in tags or (is_nobody(white.name) and is_nobody(black.name)):
        raise InputError(problem("pgn-tags", place))
    result = game_of(tags["result"])
    if result is None or result[1] is UNSTATED:
        raise InputError(problem("game-token", place, found=tags["result"][:40]))
    whites, blacks = result
    if tags.get("termination", "").lower() in ("unplayed", "forfeit"):
        whites, blacks = forfeited(whites), forfeited(blacks)
    number = round_of(tags.get("round"))
    if is_nobody(black.name):
        return Pairing(
            number, first=white, second=None, game=(bye_of(whites, black.name), ABSENT), cell=place
        )
    if is_nobody(white.name):
        return Pairing(
            number, first=black, second=None, game=(bye_of(blacks, white.name), ABSENT), cell=place
        )
    coloured = whites._replace(colour=WHITE), blacks._replace(colour=BLACK)
    return Pairing(number, first=white, second=black, game=coloured, cell=place)


def _stated_start(games: list[_Game]) -> Stated:
    """The earliest date in the tags is the event's start."""
    dates = [
        (game.tags[tag], game.place)
        for game in games
        for tag in ("eventdate", "date")
        if game.tags.get(tag, "?")[:1].isdigit()
    ]
    return Stated().with_start(*min(dates)) if dates else Stated()
