"""Seeded random events with made-up players, and the ways to write them down."""

import random
from itertools import combinations
from typing import NamedTuple

POINTS = {"1": 1, "=": 0.5, "0": 0, "+": 1, "-": 0, "U": 1, "F": 1, "H": 0.5, "Z": 0}
MIRROR = {"1": "0", "0": "1", "=": "=", "+": "-", "-": "+"}
SYLLABLES = ["ba", "ce", "di", "fo", "gu", "ha", "ke", "li", "mo", "nu"]


class Entry(NamedTuple):
    """A round as TRF has it. The opponent counts from 1, and is 0 for a bye."""

    opponent: int
    colour: str
    result: str


class Event(NamedTuple):
    names: list
    ratings: list
    entries: list
    round_robin: bool = False

    @property
    def rounds(self):
        return len(self.entries[0])

    def points(self, player):
        return sum(POINTS[entry.result] for entry in self.entries[player])


def name_of(index):
    return "".join(SYLLABLES[int(digit)] for digit in f"{index:02}").title() + ", Ada"


def _play(entries, white, black, rng, forfeits):
    own = rng.choice("+-") if rng.random() < forfeits else rng.choice("110==0")
    other = "-" if own == "-" and rng.random() < 0.2 else MIRROR[own]
    entries[white].append(Entry(black + 1, "w", own))
    entries[black].append(Entry(white + 1, "b", other))


def _event(entries, rng, round_robin):
    ratings = sorted((rng.randrange(1400, 2600) for _ in entries), reverse=True)
    return Event([name_of(index) for index in range(len(entries))], ratings, entries, round_robin)


def swiss(seed, players=None, rounds=None, unplayed=0.08):
    """Neighbours in the standings meet, never twice. Some take byes, forfeit or withdraw."""
    rng = random.Random(seed)
    players = players or rng.randint(9, 22)
    entries = [[] for _ in range(players)]
    scores, gone = [0] * players, set()
    for number in range(rounds or rng.randint(3, 6)):
        waiting = []
        for player in sorted(range(players), key=lambda p: (scores[p], rng.random())):
            if number and rng.random() < unplayed / 4 and len(gone) < players // 4:
                gone.add(player)
            if player in gone or rng.random() < unplayed / 2:
                entries[player].append(Entry(0, "-", "Z" if player in gone else rng.choice("HHZF")))
            else:
                waiting.append(player)
        while waiting:
            player = waiting.pop()
            met = {entry.opponent - 1 for entry in entries[player]}
            at = next((i for i in reversed(range(len(waiting))) if waiting[i] not in met), None)
            if at is None:
                entries[player].append(Entry(0, "-", "U"))
            else:
                _play(entries, *rng.sample([player, waiting.pop(at)], 2), rng, unplayed)
        scores = [score + POINTS[own[-1].result] for score, own in zip(scores, entries, strict=True)]
    return _event(entries, rng, False)


def round_robin(seed, players=None, cycles=1, forfeits=0.05):
    rng = random.Random(seed)
    players = players or rng.randint(4, 9)
    seats = [*range(players), *[None] * (players % 2)]
    entries = [[] for _ in range(players)]
    for cycle in range(cycles):
        for number in range(len(seats) - 1):
            for pair in zip(seats[: len(seats) // 2], reversed(seats), strict=False):
                if None in pair:
                    entries[pair[pair[0] is None]].append(Entry(0, "-", "Z"))
                else:
                    _play(entries, *pair[:: (-1) ** (cycle + number)], rng, forfeits)
            seats.insert(1, seats.pop())
    return _event(entries, rng, True)


def sign(result):
    return {"=": "½"}.get(result, result)


def chess_results(entry):
    if not entry.opponent:
        return {"U": "-1", "F": "-1", "H": "-½", "Z": "-0"}[entry.result]
    return f"{entry.opponent}{entry.colour}{sign(entry.result)}"


def as_rounds(event, notation=chess_results):
    header = ["No.", "Name", "Rtg", *(f"{n + 1}.Rd" for n in range(event.rounds)), "Pts."]
    rows = zip(event.names, event.ratings, event.entries, strict=True)
    return [
        header,
        *(
            [i + 1, name, rating, *map(notation, own), event.points(i)]
            for i, (name, rating, own) in enumerate(rows)
        ),
    ]


def as_grid(event, diagonal="*", between=" "):
    size = len(event.names)
    rows = [["No.", "Name", "Rtg", *range(1, size + 1), "Pts."]]
    for index, own in enumerate(event.entries):
        cells = [
            between.join(sign(e.result) for e in own if e.opponent == other + 1) for other in range(size)
        ]
        cells[index] = diagonal
        rows.append([index + 1, event.names[index], event.ratings[index], *cells, event.points(index)])
    return rows


def as_games(event):
    rows = [["Round", "White", "Black", "Result"]]
    for number in range(event.rounds):
        for name, own in zip(event.names, event.entries, strict=True):
            opponent, colour, result = own[number]
            if not opponent:
                rows.append([number + 1, name, "bye", POINTS[result]])
            elif colour == "w":
                other = event.entries[opponent - 1][number].result
                rows.append([number + 1, name, event.names[opponent - 1], f"{sign(result)} - {sign(other)}"])
    return rows


def as_trf(event, start="2026-06-01", extra=()):
    lines = ["012 Made-up event", f"042 {start}", f"062 {len(event.names)}", f"142 {event.rounds}", *extra]
    for index, own in enumerate(event.entries):
        rounds = "".join(f"  {e.opponent or '0000':>4} {e.colour} {e.result}" for e in own)
        head = f"001 {index + 1:>4}      {event.names[index]:<33} {event.ratings[index] or '':>4}"
        lines.append(f"{head:<80}{event.points(index):>4.1f} {index + 1:>4}{rounds}")
    return "\n".join(lines) + "\n"


def grid(text):
    """A small grid from lines such as `Ada * 1 0`, with `.` for an empty cell."""
    rows = [["" if cell == "." else cell for cell in line.split()] for line in text.strip().splitlines()]
    return [["No.", "Name", *range(1, len(rows) + 1)], *([i, *row] for i, row in enumerate(rows, 1))]


def rounds(text):
    """A small table of rounds from lines such as `Ada 2w1 3b0`."""
    rows = grid(text)[1:]
    return [["No.", "Name", *(f"{n + 1}.Rd" for n in range(len(rows[0]) - 2))], *rows]


def order(standings):
    """The standings as text: `Ada Ben=Cem`."""
    groups = {}
    for row in standings:
        groups.setdefault(row.rank, []).append(row.name)
    return " ".join("=".join(sorted(names)) for names in groups.values())


def ranks(standings):
    return {row.name: (row.rank, row.points, row.values) for row in standings}


def pairs(size):
    return list(combinations(range(size), 2))
