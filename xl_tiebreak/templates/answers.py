"""The questions that Calc's dialog and the offline page ask about a new event."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..model.problems import refusal
from ..options.settings import Settings
from .plan import Plan

SYSTEMS = ("single", "double", "swiss")


class Answers(NamedTuple):
    """What the form holds, as it was typed."""

    players: str = "8"
    system: str = "single"
    rounds: str = "5"
    teams: bool = False
    groups: str = ""


def plan_of(answers: Answers, lang: str) -> Plan:
    groups = (name.strip() for name in re.split("[,;]", answers.groups))
    return Plan(
        players=_count(answers.players, refused_as="calc-new-players"),
        double=answers.system == "double",
        swiss_rounds=_count(answers.rounds, refused_as="calc-new-rounds") if answers.system == "swiss" else 0,
        settings=Settings(lang=lang, teams=answers.teams or None),
        groups=tuple(filter(None, groups)),
    )


def _count(typed: str, refused_as: str) -> int:
    if not re.fullmatch("0*[1-9][0-9]{0,8}", typed.strip()):
        raise refusal(refused_as, value=typed)
    return int(typed)
