"""The options, with a column for each group."""

from __future__ import annotations

from typing import Any

from ..cells.book import quoted
from ..cells.sheet import letters
from ..files.xlsx.build import fit_to_page
from ..options.settings import OPTIONS, about, shown_choices, shown_name, shown_value, typed_name
from ..report import page as look
from ..report.words import Words
from . import drawing
from .drawing import put
from .plan import Plan


def options_range(plan: Plan, say: Words) -> str:
    """The cells that formulas take their options from, with room for the rare ones below."""
    return f"{quoted(say('settings'))}!$A$1:${letters(1 + len(plan.groups))}${len(OPTIONS) + 1}"


def draw(sheet: Any, plan: Plan, say: Words) -> None:
    headings = [say("option"), say("value"), *plan.groups, say("meaning")]
    for column, heading in enumerate(headings):
        put(sheet, f"{letters(column)}1", heading, look.HEAD_LEFT, is_text=True)
    last_value, meaning = letters(len(headings) - 2), letters(len(headings) - 1)
    stated = plan.settings.as_text()
    usual = [field for field, option in OPTIONS.items() if not option.is_rare or typed_name(field) in stated]
    for row, field in enumerate(usual, 2):
        value = stated.get(typed_name(field))
        put(sheet, f"A{row}", shown_name(field, say.lang), look.TOTAL._replace(align="left"), is_text=True)
        put(sheet, f"B{row}", value and shown_value(field, value, say.lang), look.WORDS, is_text=True)
        for column in range(2, len(headings) - 1):
            put(sheet, f"{letters(column)}{row}", None, look.WORDS, is_text=True)
        put(sheet, f"{meaning}{row}", about(field, say.lang), look.NOTE._replace(boxed=True), is_text=True)
        if OPTIONS[field].kind.is_closed:
            drawing.suggest(sheet, f"B{row}:{last_value}{row}", shown_choices(field, say.lang))
    drawing.set_widths(sheet, 18, 28, *[20] * len(plan.groups), 70)
    fit_to_page(sheet, landscape=bool(plan.groups), pages_tall=1)
