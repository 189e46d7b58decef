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


class _Game(NamedTuple):
    place: str
    tags: dict[str, str]

    @property
    def players(self) -> set[str]:
        return {key(self.tags.get(side)) for side in ("white", "black")} - {"", "bye"}


def _games(pgn: str) -> list[_Game]:
    games: list[_Game] = []
    after_moves = True
    for number, line in enumerate(pgn.split("\n"), 1):
        line = line.strip(" \t\ufeff")
        tags = _TAG.findall(line[:3000]) if line[:1] == "[" else []
        for name, value in tags:
            if after_moves or name.lower() in games[-1].tags:
                games.append(_Game(f"line {number}", {}))
            games[-1].tags[name.lower()] = text(re.sub(r"\\(.)", r"\1", value))
            after_moves = False
        after_moves = after_moves or bool(line and not tags and line[0] not in "%;[")
    return games


def _events(games: list[_Game]) -> list[list[_Game]]:
    """The games of each Event tag. Tags whose players overlap, or that name a single game, are one event."""
    events: dict[str, list[_Game]] = {}
    for game in games:
        events.setdefault(key(game.tags.get("event")), []).append(game)
    players = [set().union(*(game.players for game in own)) for own in events.values()]
    apart = sum(map(len, players)) == len(set().union(*players)) and all(own[1:] for own in events.values())
    return list(events.values()) if apart and events else [games]


def read_pgn(pgn: str, settings: Settings) -> list[Crosstable]:
    return [_read(games, settings) for games in _events(_games(pgn))]


def _read(games: list[_Game], settings: Settings) -> Crosstable:
    pairings: list[Pairing] = []
    problems: list[Problem] = []
    for place, tags in games:
        names = [tags.get(side, "?") for side in ("white", "black")]
        result = game_of(tags.get("result", "*"))
        if "?" in names or "" in names or "result" not in tags or all(map(is_nobody, names)):
            problems.append(problem("pgn-tags", place))
        elif result is None or result[1] is UNSTATED:
            problems.append(problem("game-token", place, found=tags["result"][:40]))
        else:
            if tags.get("termination", "").lower() in ("unplayed", "forfeit"):
                result = forfeited(result[0]), forfeited(result[1])
            seats = [
                Seat(name, place, None, rating(tags.get(f"{side}elo")))
                for name, side in zip(names, ("white", "black"), strict=True)
            ]
            number = round_of(tags.get("round"))
            if any(absent := list(map(is_nobody, names))):
                own = absent.index(False)
                pairings.append(
                    Pairing(number, seats[own], None, (bye_of(result[own], names[1 - own]), ABSENT), place)
                )
            else:
                coloured = result[0]._replace(colour=WHITE), result[1]._replace(colour=BLACK)
                pairings.append(Pairing(number, seats[0], seats[1], coloured, place))
    if problems or not pairings:
        raise InputError(*problems or [problem("pgn-tags")])
    draft = gather(pairings)
    draft = draft._replace(notation="PGN", warnings=[problem("pgn-incomplete"), *draft.warnings])
    dates = [
        (tags[tag], place)
        for place, tags in games
        for tag in ("eventdate", "date")
        if tags.get(tag, "?")[:1].isdigit()
    ]
    stated = Stated().with_start(*min(dates)) if dates else Stated()
    return crosstable_of(draft, (), settings, stated)._replace(
        title=games[0].tags.get("event", "").strip("?")
    )
