"""Seeded tables with games still open, which can be given any results."""

import random

from . import events
from .ranking import ranked_rows

GAME = [("1", "0"), ("½", "½"), ("0", "1")]
ARMAGEDDON = [("3", "0"), ("1.5", "1"), ("1", "1.5"), ("0", "3")]
MATCH = [(f"{half / 2:g}", f"{2 - half / 2:g}") for half in range(4, -1, -1)]


def ranked_of(rows, tiebreaks, **options):
    return ranked_rows(rows, tiebreaks=tiebreaks, **options)


def random_grid(seed, size, endings, count):
    """The open pairs of a round robin, and its rows given their results."""
    rng = random.Random(seed)
    played = {pair: rng.choice(endings) for pair in events.pairs(size)}
    pairs = sorted(rng.sample(list(played), count))

    def rows_after(results):
        cells = [["*"] * size for _ in range(size)]
        for (first, second), result in (played | dict(zip(pairs, results, strict=True))).items():
            cells[first][second], cells[second][first] = result
        heading = ["No.", "Name", *range(1, size + 1)]
        return [heading, *([i + 1, events.name_of(i), *own] for i, own in enumerate(cells))]

    return pairs, rows_after


def last_round(event, count=None):
    """The open pairs of the last round, and the table of rounds given their results."""
    last = [own[-1] for own in event.entries]
    pairs = [
        (i, entry.opponent - 1) for i, entry in enumerate(last) if entry.opponent and entry.colour == "w"
    ]
    pairs = sorted(pairs, key=min)[:count]

    def rows_after(results):
        rows = [row[:-1] for row in events.as_rounds(event)]
        for (white, black), (own, other) in zip(pairs, results, strict=True):
            rows[white + 1][-1], rows[black + 1][-1] = f"{black + 1}w{own}", f"{white + 1}b{other}"
        return rows

    return pairs, rows_after


def still_open(pairs, rows_after):
    return rows_after([("", "")] * len(pairs))
