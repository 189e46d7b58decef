"""Seeded random team events with made-up teams, and the ways to write them down."""

import random
from typing import NamedTuple

from . import events
from .events import MIRROR, POINTS, Entry, sign


class League(NamedTuple):
    """`schedule` is an event of the teams. `games` has each board's result, by team and round."""

    schedule: events.Event
    boards: int
    games: dict

    def points(self, team, index):
        return sum(POINTS[result] for result in self.games[team, index])


def league(seed, round_robin=False, cycles=1, boards=4, unplayed=0.08):
    rng = random.Random(seed)
    schedule = (
        events.round_robin(seed, cycles=cycles, forfeits=unplayed / 2)
        if round_robin
        else events.swiss(seed, unplayed=unplayed)
    )
    games = {}
    for team, own in enumerate(schedule.entries):
        for index, (opponent, colour, result) in enumerate(own):
            if result in "+-" or not opponent:
                games[team, index] = ["H" if result == "U" else result] * boards
            elif colour == "w":
                games[team, index] = rng.choices("1==0", k=boards)
                games[opponent - 1, index] = [MIRROR[game] for game in games[team, index]]
    return League(
        schedule._replace(names=[name.replace(", Ada", " CC") for name in schedule.names]), boards, games
    )


def as_trf(league, start="2026-06-01", primary="mp", old=False):
    """Each team has a reserve at the top of its list, who never plays. A PAB is worth a drawn match."""
    schedule, size = league.schedule, league.boards + 1
    entries, extra = (
        [],
        [f"192 FIDE_TEAM_{'MP_GP' if primary == 'mp' else 'GP_MP'}", f"352 {('WB' * size)[: league.boards]}"],
    )
    allocated = ["000"] * schedule.rounds
    byes = {}
    for team, own in enumerate(schedule.entries):
        numbers = "".join(f"{team * size + board + 1:>5}" for board in range(size))
        scores = f"{0:>6.1f} {0:>6.1f} {0:>3} "
        extra.append(
            f"013 {schedule.names[team]:<31}{numbers}"
            if old
            else f"310 {team + 1:>3} {schedule.names[team]:<45} {scores}{numbers}"
        )
        entries.append([Entry(0, "-", "Z")] * schedule.rounds)
        for board in range(league.boards):
            entries.append([])
            for index, (opponent, colour, result) in enumerate(own):
                game = Entry(
                    (opponent - 1) * size + board + 2,
                    "wb"[(colour == "b") ^ (board % 2)],
                    league.games[team, index][board],
                )
                entries[-1].append(game if opponent else Entry(0, "-", "Z"))
                if result == "U":
                    allocated[index] = f"{team + 1:03}"
                elif result in "FHZ" and not board:
                    byes[result, index] = byes.get((result, index), "") + f" {team + 1:04}"
    extra += [f"240 {letter} {index + 1:03}{teams}" for (letter, index), teams in byes.items()]
    extra.append(f"320  1.0 {league.boards / 2:>4.1f} {' '.join(allocated)}")
    players = events.Event(list(map(events.name_of, range(len(entries)))), [2000] * len(entries), entries)
    return events.as_trf(players, start, extra).replace("0000 - Z", " " * 8)


def has_two_allocated_byes_in_a_round(league):
    """A TRF has room for one only."""
    return any(
        [entry.result for entry in entries].count("U") > 1
        for entries in zip(*league.schedule.entries, strict=True)
    )


def written(league, team, index):
    result = league.schedule.entries[team][index].result
    points = league.points(team, index)
    return result if result in "+-" else f"{int(points) or ''}½" if points % 1 else str(int(points))


def as_rounds(league):
    rows = [["No.", "Team", *(f"{n + 1}.Rd" for n in range(league.schedule.rounds))]]
    for team, own in enumerate(league.schedule.entries):
        cells = [
            f"{e.opponent}{e.colour}{written(league, team, i)}" if e.opponent else "0w0"
            for i, e in enumerate(own)
        ]
        rows.append([team + 1, league.schedule.names[team], *cells])
    return rows


def as_grid(league, both=False, heading="Team"):
    names, entries = league.schedule.names, league.schedule.entries
    cycles = league.schedule.rounds // (len(names) - 1 + len(names) % 2)
    rows = [
        [
            "No.",
            heading,
            *(f"{n + 1}{half}" for n in range(len(names)) for half in ("ab" if cycles > 1 else [""])),
        ]
    ]
    for team, own in enumerate(entries):
        rows.append([team + 1, names[team]])
        for other in range(len(names)):
            met = [index for index, entry in enumerate(own) if entry.opponent == other + 1]
            cells = [
                written(league, team, i)
                + f":{written(league, other, i)}" * (both and own[i].result not in "+-")
                for i in met
            ]
            rows[-1] += cells or ["*"] * cycles
    return rows


def _matches(league):
    names = league.schedule.names
    for index in range(league.schedule.rounds):
        for team, own in enumerate(league.schedule.entries):
            if own[index].colour == "w":
                other = own[index].opponent - 1
                boards = [
                    f"{sign(a)} - {sign(b)}"
                    for a, b in zip(league.games[team, index], league.games[other, index], strict=True)
                ]
                yield (
                    index + 1,
                    names[team],
                    names[other],
                    f"{written(league, team, index)} : {written(league, other, index)}",
                    boards,
                )


def as_matches(league, total=True, boards=True):
    header = [
        "Round",
        "Home",
        "Away",
        *["Result"] * total,
        *(f"Board {n + 1}" for n in range(league.boards * boards)),
    ]
    return [
        header,
        *([*match, *[score] * total, *games * boards] for *match, score, games in _matches(league)),
    ]


def as_board_rows(league):
    rows = [["Round", "Board", "White", "Black", "Result"]]
    for number, home, away, _, games in _matches(league):
        for board, game in enumerate(games):
            rows.append([number, board + 1, *((away, home, game[::-1]) if board % 2 else (home, away, game))])
    return rows
