"""The questions about a new event. Its workbook needs no add-in."""

from __future__ import annotations

from ..report.html.tree import Element, element
from ..templates.answers import SYSTEMS, Answers, plan_of
from ..templates.workbook import draw, finish
from ..wording.languages import Language
from .fields import Fields, drop_down, labelled, text_box

_PREFIX = "new:"


def _answers(fields: Fields) -> Answers:
    typed, usual = fields.under(_PREFIX), Answers()
    return Answers(
        players=typed.get("players", usual.players),
        system=typed.get("system", usual.system),
        rounds=typed.get("rounds", usual.rounds),
        teams=bool(typed.get("teams")),
        groups=typed.get("groups", usual.groups),
    )


def workbook(fields: Fields) -> bytes:
    return finish(draw(plan_of(_answers(fields), fields.lang)._replace(is_live=False)))


def form(fields: Fields) -> Element:
    say, answers = Language(fields.lang), _answers(fields)

    def asked(code: str) -> str:
        return say(code).replace("~", "")  # In Calc's dialog it marks a key.

    def box(name: str, value: str, **attributes: str) -> Element:
        return labelled(asked(f"calc-ask-{name}"), text_box(_PREFIX + name, value, **attributes))

    def choice(name: str, label: str, choices: list[tuple[str, str]], chosen: str) -> Element:
        return labelled(label, drop_down(choices, chosen, id=_PREFIX + name, name=_PREFIX + name))

    systems = [(system, asked(f"calc-ask:{system}")) for system in SYSTEMS]
    no_or_yes = [("", say("option-value:no")), ("yes", say("option-value:yes"))]
    return element(
        "form",
        element("h2", say("calc-new-title"), class_="title"),
        element("p", say("app:new-hint")),
        box("players", answers.players, inputmode="numeric"),
        choice("system", say("system"), systems, answers.system),
        box("rounds", answers.rounds, inputmode="numeric"),
        choice("teams", asked("calc-ask-teams"), no_or_yes, "yes" if answers.teams else ""),
        box("groups", answers.groups),
        element("button", say("app:download-workbook"), class_="main"),
        class_="new",
        data_job="new",
    )
