"""From a crosstable and the options to a ranking: the system, the round, and what is still open."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..cells.text import text
from ..crosstable.crosstable import Crosstable
from ..crosstable.stated import requested_columns
from ..crosstable.table import GRID, Column
from ..model.problems import InputError, Problem, listed, problem, refusal
from ..model.tournament import BYE, DRAW, FORFEIT, NOBODY, PENDING, PLAYED, Scoring, Tournament
from ..options.codes import parse
from ..options.settings import Settings
from ..rules.catalogue import RULES
from ..rules.event import Event, Tiebreak
from ..rules.ranking import rank
from ..rules.trace import Ranking
from . import requirements

SWISS, ROUND_ROBIN = "swiss", "round-robin"
_BYE_NAMES = ("bye", "spielfrei", "freilos", "exempt", "descansa", "folga", "oneven")
LARGEST_ROUND_ROBIN = 24
"""A larger table of rounds is never suspected of being a round robin in progress."""


class Ranked(NamedTuple):
    """Everything that a report needs."""

    crosstable: Crosstable
    settings: Settings
    """The options as they were applied, with the defaults filled in."""
    event: Event
    kept: Sequence[int]
    """For each participant counted, the index in the crosstable's."""
    ranking: Ranking
    provisional: bool
    warnings: list[Problem]
    shown: Sequence[Column]
    """The columns that the option `show` asks for."""
    list_is_stated: bool

    @property
    def tournament(self) -> Tournament:
        """The event as it was counted."""
        return self.event.tournament

    @property
    def tiebreaks(self) -> tuple[Tiebreak, ...]:
        return self.settings.tiebreaks or ()

    def copied(self, member: int) -> list[str]:
        """A participant's values in the columns to show."""
        values = (column.values[self.kept[member]] for column in self.shown)
        return list(map(text, values))

    @property
    def lang(self) -> str:
        return self.settings.lang or "en"


def applied(crosstable: Crosstable, given: Settings) -> Settings:
    """The options that are given, else those that the file states, else the defaults."""
    system = ROUND_ROBIN if crosstable.layout == GRID or crosstable.tournament.pairs_everyone() else SWISS
    defaults = Settings((parse("DE"),), system, Scoring(), 2026, withdrawn="keep", lang="en")
    if teams := crosstable.tournament.teams:
        defaults = defaults._replace(teams=True, primary=teams.primary, match_scoring=teams.match_scoring)
    listed_too = given if given.tiebreaks else given.over(crosstable.stated.with_list)
    return listed_too.over(crosstable.stated.settings).over(defaults)


def work_out(crosstable: Crosstable, given: Settings, despite_totals: bool = False) -> Ranked:
    """Rank a crosstable. Totals that its results do not add up to are a reason to refuse."""
    stated = crosstable.stated
    if problems := [
        *(() if despite_totals else crosstable.totals.wrong),
        *(() if given.tiebreaks else stated.list_problems),
    ]:
        raise InputError(*problems)
    settings = applied(crosstable, given)
    whole = crosstable.tournament._replace(round_robin=settings.system == ROUND_ROBIN)
    real, stand_ins = _real_participants(whole)
    whole = whole.only(real, as_byes=True) if len(real) < len(whole.participants) else whole
    kept, warnings = _kept(whole, settings)
    tournament = _counted(whole if len(kept) == len(whole.participants) else whole.only(kept), settings)
    kept = [real[index] for index in kept]
    warnings += stand_ins
    doubts = [w for name, found in stated.warnings.items() if getattr(given, name) is None for w in found]
    try:
        warnings = [*crosstable.warnings, *doubts, *warnings, *requirements.check(tournament, settings)]
    except InputError as error:
        raise InputError(
            *error.problems, *() if given.tiebreaks else [problem("list-from-file", stated.list_cell)]
        ) from None
    names = {tiebreak.name for tiebreak in settings.tiebreaks or ()}
    manual = requested_columns.manual_order(crosstable.columns, kept) if "MANUAL" in names else None
    shown = requested_columns.shown(crosstable.columns, settings.show or ())
    event = Event(tournament, settings.rules or 2026, settings.unrated, settings.seed, manual)
    ranking = rank(event, settings.tiebreaks or ())
    if not (given.system or stated.settings.system) and _system_is_open(crosstable, names):
        other = event.variant(tournament._replace(round_robin=not tournament.round_robin))
        if rank(other, settings.tiebreaks or ()).groups != ranking.groups:
            warnings.append(problem(f"assumed-{settings.system}"))
    provisional = _is_unfinished(event) or any(w.code == "round-unfinished" for w in warnings)
    is_stated = bool(given.tiebreaks or stated.with_list.tiebreaks)
    return Ranked(crosstable, settings, event, kept, ranking, provisional, warnings, shown, is_stated)


def _real_participants(tournament: Tournament) -> tuple[list[int], list[Problem]]:
    """Everyone but the row named "bye" that makes an odd field even, and a warning if it has games."""
    everyone = tournament.participants
    named = [i for i, p in enumerate(everyone) if p.name.lower() in _BYE_NAMES and not p.points]
    if len(named) != 1 or len(everyone) == 1:
        return list(range(len(everyone))), []
    warnings = [problem("bye-row", name=everyone[named[0]].name)] * any(
        r.kind is PLAYED for r in everyone[named[0]].results
    )
    return [index for index in range(len(everyone)) if index != named[0]], warnings


def _kept(tournament: Tournament, settings: Settings) -> tuple[Sequence[int], list[Problem]]:
    """Who is ranked: everyone, or with `withdrawn=drop` those who played at least half of their games."""
    players = tournament.participants
    if settings.withdrawn != "drop":
        return range(len(players)), []
    if not tournament.round_robin:
        raise refusal("drop-needs-round-robin")
    due = (len(players) - 1) * tournament.cycles
    played = [
        sum(r.kind is PLAYED or (r.kind is FORFEIT and r.points > 0) for r in p.results) for p in players
    ]
    if max(played) * 2 < due:
        return range(len(players)), [problem("drop-too-early")]
    dropped = [p.name for p, count in zip(players, played, strict=True) if count * 2 < due]
    kept = [index for index, count in enumerate(played) if count * 2 >= due]
    return kept, [problem("dropped", names=listed(dropped))] if dropped else []


def _counted(tournament: Tournament, settings: Settings) -> Tournament:
    """The event up to the round asked for, and never beyond the last round with results."""
    if not tournament.by_round:
        if settings.round:
            raise refusal("round-needs-rounds")
        return tournament
    if (settings.round or 0) > tournament.scheduled_rounds:
        raise refusal("no-such-round", round=settings.round, rounds=tournament.scheduled_rounds)
    last = tournament.last_round_with_results()
    return tournament.after_round(min(settings.round or last, last))


def _system_is_open(crosstable: Crosstable, tiebreaks: set[str]) -> bool:
    """Whether the table could be a round robin in progress as well as a Swiss."""
    tournament = crosstable.tournament
    size = len(tournament.participants)
    if tournament.pairs_everyone():
        return False
    if crosstable.layout == GRID or tournament.scheduled_rounds >= size - 1:
        return True
    if size > LARGEST_ROUND_ROBIN or any("swiss" in RULES[name].needs for name in tiebreaks):
        return False
    return not any(result.kind is BYE and result.outcome is DRAW for result in tournament.distinct_results())


def _is_unfinished(event: Event) -> bool:
    tournament, players = event.tournament, event.tournament.participants
    if any(result.kind is PENDING for result in event.results):
        return True
    if not tournament.round_robin:
        return tournament.rounds < tournament.scheduled_rounds
    due = (len(players) - 1) * tournament.cycles
    if any(len(p.opponents) - p.opponents.count(NOBODY) < due for p in players):
        return True
    return tournament.scheduled_rounds >= tournament.rounds + max(len(players) - 1, 1)
