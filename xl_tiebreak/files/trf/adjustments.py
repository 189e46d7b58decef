"""Record 299: penalties and bonuses.

    299    -1.0  -2.0    4   31      match points, game points, the round, and whom it concerns

With a letter in column 5, or without anybody's number, it changes what results are worth instead.
"""

from __future__ import annotations

from collections.abc import Sequence

from ...cells.text import signed_figure
from ...model.problems import refusal
from ...model.tournament import Adjustment
from ...wording.languages import Phrase
from .records import Line, Records

_AFTER_THE_EVENT = 999
_GAPS = (6, 7, 12, 13, 18, 19, 23)
"""The columns between the fields. Anything in them means that a figure would be cut in two."""


def refuse_special_points(records: Records) -> None:
    """Refuse the forms that are no penalty or bonus, and a line whose fields are out of place."""
    for line in records.all("299"):
        gaps = (*_GAPS, *range(28, len(line.text) + 1, 5))
        if any(line.field(column, column) for column in gaps):
            raise line.fault(Phrase("expected-adjustment"), line.rest)
        if line.field(5, 5) or not any(line.numbers(24, 4)):
            raise refusal("trf-special-points", line.place)


def adjustments(records: Records, numbers: Sequence[int], of_teams: bool = False) -> list[Adjustment]:
    """What the 299 lines give to the participants with these numbers. A team's `points` are match points."""
    found = []
    for line in records.all("299"):
        match_points, game_points = _amount(line, 8, 11), _amount(line, 14, 17)
        if match_points and not game_points and not of_teams:
            raise line.fault(Phrase("expected-score", first=14, last=17), line.field(14, 17))
        round_number = line.whole(20, 22)
        is_final = round_number == _AFTER_THE_EVENT
        for number in filter(None, line.numbers(24, 4)):
            if number not in numbers:
                raise line.fault(Phrase("expected-start-numbers"), str(number))
            found.append(
                Adjustment(
                    member=numbers.index(number),
                    points=match_points if of_teams else game_points,
                    secondary=game_points if of_teams else 0,
                    round=0 if is_final else round_number,
                    after_the_event=is_final,
                    cell=line.place,
                )
            )
    return found


def _amount(line: Line, first: int, last: int) -> int:
    amount = signed_figure(line.field(first, last) or "0")
    if amount is None:
        raise line.fault(Phrase("expected-score", first=first, last=last), line.field(first, last))
    return amount
