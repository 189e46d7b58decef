"""The outlook as a table for the terminal, as CSV and as JSON."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..cells.text import printable
from . import text_output
from .outlook import OutlookView


class Answer(NamedTuple):
    """What is printed for one event."""

    ahead: OutlookView
    title: str
    member: int | None = None
    """The player who was asked about, if they are in this event."""


def as_table(answers: Sequence[Answer]) -> str:
    """For each event its table, or else what its player needs."""
    blocks = []
    for ahead, title, member in answers:
        body = _table_lines(ahead) if member is None else ahead.needs(member)
        lines = [*filter(None, [title]), *body, "", *ahead.notes()]
        blocks.append("".join(printable(line) + "\n" for line in lines))
    return "\n".join(blocks)


def _table_lines(ahead: OutlookView) -> list[str]:
    return [*ahead.state(), *text_output.column_lines(ahead.columns())]


def as_csv(answers: Sequence[Answer]) -> str:
    """The tables, or else a row for each sentence about the player who was asked about."""
    for ahead, _, member in answers:
        if member is not None:
            return text_output.csv_lines([sentence] for sentence in ahead.needs(member))
    return text_output.csv_tables([(ahead.view, title, ahead.columns()) for ahead, title, _ in answers])


def as_json(answers: Sequence[Answer]) -> str:
    """One line for each event."""
    return text_output.json_lines(map(_record, answers))


def _record(answer: Answer) -> dict[str, object]:
    ahead, _, asked_about = answer
    view, outlook = ahead.view, ahead.outlook
    record: dict[str, object] = {
        "sheet": view.ranked.crosstable.sheet,
        "range": view.ranked.crosstable.range,
        "title": view.ranked.crosstable.title,
        "games_left": len(outlook.games),
        "unpaired_rounds": outlook.unpaired_rounds,
        "exact": outlook.is_exact,
        "warnings": text_output.warning_records(ahead.warnings, view.ranked.lang),
        "outlook": [
            {
                "name": view.name(member),
                "best": outlook.places[member].best,
                "worst": outlook.places[member].worst,
                "top": ahead.verdict(outlook.places[member]),
            }
            for member in ahead.listed
        ],
    }
    if asked_about is not None:
        record |= {"player": view.name(asked_about), "needs": ahead.needs(asked_about)}
    return record
