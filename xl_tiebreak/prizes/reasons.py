"""What a prize is called in a sentence, and why it passed down or stayed unwon."""

from collections.abc import Mapping, Sequence

from ..model.prizes import Award, Category
from ..wording.languages import Phrase
from .field import Field

_MOST_NAMED = 3


def prize_name(category: Category, place: int, trophy: str | None = None) -> Phrase:
    """Such as "2nd place", "1st place in Women" or "Gold (Medals)"."""
    if trophy:
        return Phrase("won-trophy", trophy=trophy, category=category.name)
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    nth = Phrase(f"won-{ending}", place=place)
    if category.eligible is None:
        return Phrase("won-place", nth=nth)
    return Phrase("won-in-category", nth=nth, category=category.name)


def explained(rows: Sequence[Sequence[Award]], field: Field, by_points: bool) -> list[Award]:
    """The awards of one list, given by category, with why each passed down or stayed unwon.

    With `by_points`, a prize passes only from those on a higher score, and not from those ahead on tie-breaks.
    """
    held = {award.members[0]: award for row in rows for award in row if _has_winner(award)}
    awards = []
    for row in filter(None, rows):
        passed_over = _passed_over(row, held, field)
        for award in row:
            reasons = []
            if not award.members:
                has_players = next(field.eligible(award.category), None) is not None
                reasons = [Phrase("why-nobody-left" if has_players else "why-nobody-eligible")]
            elif _has_winner(award):
                winner = award.members[0]
                ahead = [
                    held[member]
                    for member in passed_over[winner]
                    if field.rank[member] < field.rank[winner]
                    and not (by_points and field.points[member] == field.points[winner])
                ]
                reasons = [_passes(winner, ahead, field)] if ahead else []
            awards.append(award._replace(reasons=(*reasons, *award.reasons)))
    return awards


def _has_winner(award: Award) -> bool:
    return bool(award.members) and not award.is_undecided


def _passed_over(row: Sequence[Award], held: Mapping[int, Award], field: Field) -> dict[int, list[int]]:
    """For each winner in a category, the eligible players just above who hold a prize of another."""
    winners = {award.members[0] for award in row if _has_winner(award)}
    passed_over: dict[int, list[int]] = {}
    above: list[int] = []
    for member in field.eligible(row[0].category):
        if len(passed_over) == len(winners):
            break
        if member in winners:
            passed_over[member], above = above, []
        elif member in held:
            above.append(member)
    return passed_over


def _passes(winner: int, ahead: Sequence[Award], field: Field) -> Phrase:
    """Such as "passes to Ada, since Ben takes 2nd place"."""
    named = ahead if len(ahead) <= _MOST_NAMED else ahead[: _MOST_NAMED - 1]
    causes = [
        Phrase(
            "why-takes",
            name=field.names[award.members[0]],
            prize=prize_name(award.category, award.place, award.trophy),
        )
        for award in named
    ]
    if len(named) < len(ahead):
        causes.append(Phrase("why-others-take", count=len(ahead) - len(named)))
    joined = causes[0]
    for cause in causes[1:]:
        joined = Phrase("why-and", left=joined, right=cause)
    return Phrase("why-passes", name=field.names[winner], causes=joined)
