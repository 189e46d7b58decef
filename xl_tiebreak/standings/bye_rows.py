"""The row that a grid or a table of rounds may have for the bye, to make an odd field even."""

from ..crosstable.notation.bye_names import ByeName, bye_name, denies_byes, is_stated_bye
from ..model.problems import Problem, problem
from ..model.tournament import FORFEIT, LOSS, PLAYED, Participant, Tournament


def real_participants(tournament: Tournament, stated: str | None) -> tuple[list[int], list[Problem]]:
    """The indexes of those who are no bye, and a warning for each row that could be read either way."""
    everyone = tournament.participants
    rows = {index for index, p in enumerate(everyone) if is_stated_bye(p.name, stated)} if stated else set()
    warnings = []
    if not rows and not denies_byes(stated):
        for index, participant in enumerate(everyone):
            kind = bye_name(participant.name)
            if kind is None or _has_scored(participant) or (kind is ByeName.SURNAME and participant.rating):
                continue
            kinds = {result.kind for result in participant.results}
            if kind is not ByeName.SURNAME:
                rows.add(index)
                if PLAYED in kinds:
                    warnings.append(problem("bye-row", name=participant.name))
            elif kinds & {PLAYED, FORFEIT}:
                warnings.append(problem("player-assumed", name=participant.name))
    if len(rows) == len(everyone):
        return list(range(len(everyone))), []
    return [index for index in range(len(everyone)) if index not in rows], warnings


def _has_scored(participant: Participant) -> bool:
    return any(result.outcome is not LOSS for result in participant.results)
