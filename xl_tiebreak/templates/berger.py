"""The Berger tables: who meets whom in a round robin (FIDE Handbook C.05, Annex 1)."""

from __future__ import annotations

Round = list[tuple[int, int]]
"""White's and Black's number on each board. With an odd field, the number past the last is the free round."""


def pairings(players: int, double: bool = False) -> list[Round]:
    last = players + players % 2
    others = last - 1
    rounds: list[Round] = []
    for index in range(others):
        first = index * (last // 2) % others
        top = (last, first + 1) if index % 2 else (first + 1, last)
        rounds.append(
            [top, *(((first + k) % others + 1, (first - k) % others + 1) for k in range(1, last // 2))]
        )
    if not double:
        return rounds
    # FIDE advises swapping the last two rounds of the first half, so nobody has one colour three times running.
    return [
        *rounds[:-2],
        *rounds[-2:][::-1],
        *([(black, white) for white, black in boards] for boards in rounds),
    ]
