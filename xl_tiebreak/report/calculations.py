"""The Calculations sheet: each tie-break's terms, round by round."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from ..cells.text import halves, plain
from ..model.tournament import GP
from ..rules.catalogue import RULES
from ..rules.trace import Figures
from . import page as look
from .clean_crosstable import round_cell
from .page import Cell, Page, fitted
from .view import View, written

KIND = "calculations"
_CUT = look.FIGURE._replace(strike=True, colour=look.GREY, fill="F6DEDA")


def build(views: Sequence[View], titles: Sequence[str]) -> Page:
    say = views[0].words
    rounds = max(view.ranked.tournament.rounds for view in views)
    names = fitted((player.name for view in views for player in view.players), 18, 36)
    page = Page(KIND, say(KIND), [6, 6, names, *[9] * rounds, 10])
    page.say(say(KIND), look.TITLE)
    page.frozen = 1
    blocks = []
    for number, (view, title) in enumerate(zip(views, titles, strict=True)):
        page.begin_event(title, number, len(views))
        page.say(say("key-calculations"), look.NOTE)
        tournament = view.ranked.event.on(GP).tournament
        games = [
            [Cell(round_cell(tournament, *game)) for game in zip(p.opponents, p.results, strict=True)]
            for p in tournament.participants
        ]
        _add_block(
            page,
            view,
            say("results"),
            "",
            games,
            [look.score(points, look.TOTAL) for points in view.ranking.points],
        )
        for tiebreak, figures in zip(view.ranked.tiebreaks, view.ranking.figures, strict=True):
            if figures.terms:
                article = RULES[tiebreak.name].article
                heading = say("list-entry", code=tiebreak.code, name=say.tiebreak(tiebreak), article=article)
                terms = [_terms(figures, member) for member in range(len(view.players))]
                totals = [
                    Cell("" if v is None else round(plain(Fraction(v, figures.unit)), 2), look.TOTAL)
                    for v in figures.values
                ]
                blocks.append(len(page.rows) + 1)
                _add_block(page, view, heading, say(f"terms-{article}"), terms, totals)
    texts = (cell.value for row in page.rows if len(row) > 3 for cell in row[3:])
    page.widths[3:-1] = [fitted(texts, 8, 24)] * rounds
    page.keep_together(blocks)
    return page


def _add_block(
    page: Page, view: View, heading: str, note: str, terms: list[list[Cell]], totals: list[Cell]
) -> None:
    say, size = view.words, max(map(len, terms))
    page.add()
    page.say(heading, look.SECTION)
    if note:
        page.say(note, look.NOTE)
    label = "round-heading" if view.ranked.tournament.by_round else "game-heading"
    page.add(
        [Cell(say("rank"), look.HEAD), Cell(say("number"), look.HEAD), Cell(say("name"), look.HEAD_LEFT)]
    )
    page.rows[-1] += [
        Cell(text, look.HEAD) for text in (*(say(label, round=n + 1) for n in range(size)), say("value"))
    ]
    for member in view.order:
        page.add([Cell(view.rank[member], look.KEY_FIGURE), Cell(view.players[member].number)])
        padding = [Cell("")] * (size - len(terms[member]))
        page.rows[-1] += [Cell(view.name(member), look.WORDS), *terms[member], *padding, totals[member]]


def _terms(figures: Figures, member: int) -> list[Cell]:
    cut, articles = figures.cut.get(member, ()), figures.articles.get(member, {})
    cells = []
    for index, term in enumerate(figures.terms[member]):
        text = "" if term is None else written(term, figures.unit)
        if term is not None and figures.factors and (factor := figures.factors[member][index]):
            text = f"{halves(factor)} × {halves(Fraction(term, factor))}"
        if index in articles:
            text += f" ({articles[index]})"
        cells.append(
            Cell(
                int(text) if text.isdigit() else text,
                _CUT if index in cut else look.OPEN if index in articles else look.FIGURE,
            )
        )
    return cells
