"""The standings as rows of values, and as the Standings sheet."""

from __future__ import annotations

from collections.abc import Sequence

from ..cells.text import scoring_text, text
from ..model.tournament import POINT
from ..rules.catalogue import RULES
from ..standings.ranked import Ranked
from ..standings.rows import as_numbers, rows_of
from . import mini_tables
from . import page as look
from .page import Cell, Page, fitted, score
from .sentences import decided_by
from .view import View
from .words import Words

KIND = "standings"
Row = list[str | int | float]


def header(view: View) -> list[str]:
    say, ranked, teams = view.words, view.ranked, view.ranked.tournament.teams
    shown = (text(column.heading) for column in ranked.shown)
    scores = [say("points"), say(teams.secondary)] if teams else [say("points")]
    return [say("rank"), say("name"), *shown, *scores, *(t.code for t in ranked.tiebreaks), say("decided")]


def figures(view: View) -> range:
    """The columns of the points and the tie-breaks."""
    first = 2 + len(view.ranked.shown)
    return range(first, first + len(view.scores) + len(view.ranked.tiebreaks))


def body(view: View) -> list[Row]:
    rows: list[Row] = []
    secondary = [as_numbers(points, POINT) for points in view.scores[1:]]
    for line, (member, row) in enumerate(zip(view.order, rows_of(view.ranked), strict=True)):
        numbers = (row.points, *(points[member] for points in secondary), *row.values)
        values = ("" if value is None else value for value in numbers)
        rows.append([row.rank, row.name, *view.ranked.copied(member), *values, decided_by(view, line)[0]])
    return rows


def about_teams(ranked: Ranked, say: Words) -> dict[str, str]:
    teams = ranked.tournament.teams
    if teams is None:
        return {}
    return {
        "primary": say(teams.primary),
        "match-scoring": scoring_text(teams.match_scoring),
        "boards": str(teams.boards),
    }


def used(view: View) -> list[str]:
    """The list, the edition and the system behind the standings."""
    say, ranked = view.words, view.ranked
    entries = [
        say(
            "list-entry",
            code=tiebreak.code,
            name=say.tiebreak(tiebreak),
            article=RULES[tiebreak.name].article,
        )
        for tiebreak in ranked.tiebreaks
    ]
    placing = dict.fromkeys(t.name for t in ranked.tiebreaks if RULES[t.name].values is None)
    scoring = scoring_text(ranked.settings.scoring or ())
    return [
        f"{say('tiebreaks')}: {'; '.join(entries)}.",
        *(say("place-note", code=code) for code in placing),
        f"{say('rules')}: {say(f'rules-{ranked.settings.rules}')}.",
        f"{say('system')}: {say(ranked.settings.system or '')}. {say('scoring')}: {scoring}.",
        *filter(
            None, [" ".join(f"{say(label)}: {value}." for label, value in about_teams(ranked, say).items())]
        ),
    ]


def state(view: View) -> str:
    """The round and whether the standings are provisional, or nothing for a finished event."""
    tournament, say = view.ranked.tournament, view.words
    early = tournament.by_round and 0 < tournament.rounds < tournament.scheduled_rounds
    parts = [say("after-round", round=tournament.rounds) + "."] * early
    return " ".join(parts + [say("is-provisional")] * view.ranked.provisional)


def build(views: Sequence[View], titles: Sequence[str], anchors: mini_tables.Anchors) -> Page:
    say = views[0].words
    headers, bodies = list(map(header, views)), list(map(body, views))
    size = max(map(len, headers))
    widths = [fitted((h[c] for h in headers if c < len(h) - 1), 8, 14) for c in range(size - 1)]
    for column in range(1, size - 1):
        values = (row[column] for rows in bodies for row in rows if column < len(row) - 1)
        widths[column] = fitted((value for value in values if isinstance(value, str)), widths[column], 40)
    page = Page(
        KIND, say("standings"), [*widths, fitted((r[-1] for rows in bodies for r in rows), 30, 56), 11]
    )
    page.say(say("standings"), look.TITLE)
    for number, (view, title) in enumerate(zip(views, titles, strict=True)):
        page.begin_event(title, number, len(views))
        if state(view):
            page.say(state(view), look.ALERT)
        span = size - len(headers[number]) + 1
        *left, last = headers[number]
        page.add(
            Cell(heading, look.HEAD_LEFT if 0 < c < figures(view)[0] else look.HEAD)
            for c, heading in enumerate(left)
        )
        page.rows[-1] += [Cell(last, look.HEAD_LEFT, span), Cell(say("mini-table"), look.HEAD)]
        page.frozen = 1 if views[1:] else len(page.rows)
        _add_rows(page, view, bodies[number], _links(view, number, anchors), span)
        page.add()
        for line in used(view):
            page.say(line, look.NOTE)
        for warning in view.ranked.warnings[:200]:
            page.say(f"{say('warning')}: {warning.message(say.lang)}", look.ALERT)
    return page


def _links(view: View, number: int, anchors: mini_tables.Anchors) -> dict[int, tuple[str, int]]:
    """For each line, the label and row of the mini-table that decided it, or else of the last that it was in."""
    rows = {}
    for step in view.ranking.steps:
        for index, table in enumerate(step.tables):
            rows.update({view.line[member]: anchors[number, id(step), index] for member in table.members})
    for line in list(rows):
        cut = decided_by(view, line)[1]
        if cut and cut.table is not None:
            rows[line] = anchors[number, id(cut.step), cut.table]
    return rows


def _add_rows(page: Page, view: View, rows: list[Row], links: dict[int, tuple[str, int]], span: int) -> None:
    plain = (look.WORDS, look.LINK, look.FIGURE, look.KEY_FIGURE, look.FIGURE._replace(number_format="0.00"))
    bands = plain, tuple(style._replace(fill=look.PALE) for style in plain)
    fractional = {c for row in rows for c, value in enumerate(row) if isinstance(value, float)}
    band, previous = 1, None
    first = figures(view)[0]
    for line, (rank, *values, reason) in enumerate(rows):
        points = view.ranking.points[view.order[line]]
        band, previous = band ^ (points != previous), points
        words, link, figure, key, decimals = bands[band]
        cells = [Cell(rank, key), *(Cell(value, words) for value in values[: first - 1])]
        cells += [
            score(own[view.order[line]], figure if index else key) for index, own in enumerate(view.scores)
        ]
        after = first + len(view.scores)
        cells += [
            Cell(value, decimals if c in fractional else figure)
            for c, value in enumerate(values[after - 1 :], after)
        ]
        label, row = links.get(line, ("", 0))
        table = (
            Cell(f"{view.words('table')} {label}", link, 1, (mini_tables.KIND, row))
            if label
            else Cell("", figure)
        )
        page.add([*cells, Cell(reason, words, span), table])
