"""The Prize list sheet, to be read aloud and signed for."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from ..cells.text import plain
from ..model.prizes import Award
from . import page as look
from . import prize_list, warnings_sheet
from .page import Cell, Page, Style, fitted, score
from .view import View
from .words import Words

KIND = "prize-list"

_PLACE_WIDTH, _POINTS_WIDTH, _SIGNATURE_WIDTH = 8, 8, 22
_ROOM_TO_SIGN = "\n"
"""It makes a row two lines tall."""
_CATEGORY = look.WORDS._replace(bold=True, colour=look.INK, fill=look.PALE, size=12)
_NAME = look.WORDS._replace(bold=True)
_UNWON = look.WORDS._replace(italic=True, colour=look.GREY)
_UNDECIDED = look.WORDS._replace(fill=look.OPEN.fill)
_REASON = look.WORDS._replace(size=10)


def build(views: Sequence[View], titles: Sequence[str], *, to_sign: bool = True) -> Page:
    """The list of each event that has prizes, on printed pages of its own. A published one is not to sign."""
    events = [(view, title) for view, title in zip(views, titles, strict=True) if view.ranked.prizes]
    say = views[0].words
    widths = _widths([view for view, _ in events])
    page = Page(KIND, say(KIND), [*widths, _SIGNATURE_WIDTH] if to_sign else widths)
    page.say(say(KIND), look.TITLE)
    page.frozen = 1
    blocks = []
    for number, (view, title) in enumerate(events):
        page.begin_event(title, number, len(views))
        if view.ranked.provisional:
            page.say(view.words("prize-list:provisional"), look.ALERT)
        page.add(_headings(view.words)[: len(page.widths)])
        if len(events) == 1:
            page.frozen = len(page.rows)
        blocks += _add_categories(page, view)
        blocks.append(len(page.rows))
        _add_foot(page, view)
        if to_sign:
            _add_boxes_to_sign(page, view.words)
    page.keep_together(blocks)
    return page


def _widths(views: Sequence[View]) -> list[float]:
    awards = [(view, award) for view in views for award in prize_list.prizes_of(view.ranked).awards]
    names = (view.name(member) for view, award in awards for member in award.members)
    prizes = (prize_list.prize_text(award, view.words) for view, award in awards)
    reasons = (prize_list.reason(view, award) for view, award in awards)
    return [
        _PLACE_WIDTH,
        fitted(names, least=22, most=34),
        _POINTS_WIDTH,
        fitted(prizes, least=12, most=20),
        fitted(reasons, least=18, most=42),
    ]


def _headings(say: Words) -> list[Cell]:
    return [
        Cell(say("prize-list:place"), look.HEAD),
        Cell(say("name"), look.HEAD_LEFT),
        Cell(say("points"), look.HEAD),
        Cell(say("prize-list:won"), look.HEAD),
        Cell(say("prize-list:reason"), look.HEAD_LEFT),
        Cell(say("prize-list:signature"), look.HEAD_LEFT),
    ]


def _add_categories(page: Page, view: View) -> list[int]:
    """Add each category's name and its awards. Returns the rows at which they start, but for the first."""
    awards = prize_list.prizes_of(view.ranked).awards
    has_cents = any(award.amount and award.amount.denominator > 1 for award in awards)
    money = look.KEY_FIGURE._replace(number_format="0.00####" if has_cents else "0")
    starts = []
    for category, its_awards in groupby(awards, key=lambda award: award.category):
        starts.append(len(page.rows))
        page.say(prize_list.caption(category, view.words), _CATEGORY)
        for award in its_awards:
            page.add(_award_cells(view, award, money)[: len(page.widths)])
    return starts[1:]


def _award_cells(view: View, award: Award, money: Style) -> list[Cell]:
    name_style = _NAME if award.members else _UNWON
    if award.is_undecided:
        name_style = _UNDECIDED
    points = {view.ranking.points[member] for member in award.members}
    if award.amount is None:
        prize = Cell(award.trophy or "", look.KEY_FIGURE._replace(wrap=True, bold=bool(award.members)))
    else:
        prize = Cell(plain(award.amount), money)
    return [
        Cell(award.place),
        Cell(prize_list.winner(view, award), name_style),
        score(points.pop()) if len(points) == 1 else Cell(""),
        prize,
        Cell(prize_list.reason(view, award), _REASON),
        Cell(_ROOM_TO_SIGN if award.members else "", look.WORDS),
    ]


def _add_foot(page: Page, view: View) -> None:
    """The totals and the method."""
    say = view.words
    page.add()
    for total in prize_list.totals(view):
        page.say(total, look.CAPTION)
    page.say(prize_list.method(view), look.NOTE)
    page.say(f"{say('tiebreaks')}: {'; '.join(map(say.tiebreak, view.ranked.tiebreaks))}.", look.NOTE)
    warnings_sheet.add_pointer(page, view)


def _add_boxes_to_sign(page: Page, say: Words) -> None:
    page.add()
    page.add(
        Cell(say(f"prize-list:{box}") + 2 * _ROOM_TO_SIGN, look.NOTE._replace(boxed=True), span=span)
        for box, span in (("arbiter", 2), ("organiser", 3), ("date", 1))
    )
