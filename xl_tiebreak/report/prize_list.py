"""The prize list as plain values: the rows of TB_PRIZES, the entries of JSON, and the notes that go with them."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from ..cells.text import plain
from ..model.prizes import Award, Category, PrizeList
from ..prizes import money
from ..standings.ranked import Ranked
from .standings_table import Row
from .view import View
from .words import Words

_NO_PRIZES = PrizeList(awards=(), fund=Fraction(0), paid=Fraction(0), sharing="tiebreak")


def prizes_of(ranked: Ranked) -> PrizeList:
    return ranked.prizes or _NO_PRIZES


def rows(view: View) -> list[Row]:
    """A heading, then a row for each award. The columns are always the same, so that formulas can pick one."""
    say = view.words
    category, place, *others = (
        say(f"prize-list:{code}") for code in ("category", "place", "amount", "trophy", "reason")
    )
    found: list[Row] = [[category, place, say("name"), *others]]
    for award in prizes_of(view.ranked).awards:
        found.append(
            [
                caption(award.category, say),
                award.place,
                winner(view, award),
                "" if award.amount is None else plain(award.amount),
                award.trophy or "",
                reason(view, award),
            ]
        )
    return found


def records(ranked: Ranked) -> list[dict[str, object]]:
    """An object for each winner in each list, and one with no name for each prize that nobody won.

    Players between whom a prize is undecided get one each, which says so. None of them is paid yet.
    """
    players = ranked.tournament.participants
    found: list[dict[str, object]] = []
    for award in prizes_of(ranked).awards:
        names: Sequence[str | None] = [players[member].name for member in award.members]
        paid = None if award.is_undecided else award.amount
        found += [
            {
                "prize": award.category.name,
                "place": award.place,
                "name": name,
                "amount": None if paid is None else plain(paid),
                "award": award.trophy,
                **({"undecided": True} if award.is_undecided else {}),
            }
            for name in names or [None]
        ]
    return found


def text_rows(view: View) -> list[list[str]]:
    """The rows for the terminal, with money and trophies in one column."""
    say, awards = view.words, prizes_of(view.ranked).awards
    category, place, prize, why = (
        say(f"prize-list:{code}") for code in ("category", "place", "won", "reason")
    )
    found = [[category, place, say("name"), prize, why]]
    for award in awards:
        won = prize_text(award, say)
        found.append(
            [caption(award.category, say), str(award.place), winner(view, award), won, reason(view, award)]
        )
    return found


def caption(category: Category, say: Words) -> str:
    """A category's name, with that of its list if it has one."""
    if category.list_name in ("", category.name):
        return category.name
    return say("prize-list:in-list", category=category.name, list=category.list_name)


def winner(view: View, award: Award) -> str:
    """The winner's name. If players share a rank and the prize cannot be divided, every one is named."""
    names = [view.name(member) for member in award.members]
    if award.is_undecided:
        return view.words("prize-list:undecided", names="; ".join(names))
    return names[0] if names else view.words("prize-list:nobody")


def reason(view: View, award: Award) -> str:
    """How the prize was shared or passed down. One that simply goes by rank gives that rank."""
    say = view.words
    if award.members and not award.reasons:
        return say("prize-list:by-rank", rank=view.rank[award.members[0]])
    return "; ".join(phrase.text(say.lang) for phrase in award.reasons)


def totals(view: View) -> list[str]:
    """What is paid beside the fund, and every prize that nobody won."""
    say, prizes = view.words, prizes_of(view.ranked)
    found = []
    if prizes.fund:
        paid, fund = written(prizes.paid, say), written(prizes.fund, say)
        found.append(say("prize-list:total", paid=paid, fund=fund))
    if unwon := [_unwon(award, say) for award in prizes.awards if not award.members]:
        found.append(say("prize-list:unwon", prizes="; ".join(unwon)))
    return found


def _unwon(award: Award, say: Words) -> str:
    offered = award.category.prizes[award.place - 1]
    prize = offered if isinstance(offered, str) else written(offered, say)
    return say(
        "prize-list:unwon-entry", category=caption(award.category, say), place=award.place, prize=prize
    )


def method(view: View) -> str:
    """How the money and the trophies were given out."""
    say, prizes, settings = view.words, prizes_of(view.ranked), view.ranked.settings
    sentences = []
    if prizes.fund:
        sentences.append(say(f"prize-list:by-{prizes.sharing}"))
        if settings.minimum:
            sentences.append(say("prize-list:minimum", amount=written(settings.minimum, say)))
        if settings.rounding:
            sentences.append(say("prize-list:rounding", amount=written(settings.rounding, say)))
    if any(award.trophy for award in prizes.awards):
        sentences.append(say("prize-list:trophies"))
    return " ".join(sentences)


def written(amount: Fraction, say: Words) -> str:
    """An amount as the reasons write it, with the language's decimal mark."""
    return money.written(amount).text(say.lang)


def prize_text(award: Award, say: Words) -> str:
    """The money that is paid, or the trophy."""
    return (award.trophy or "") if award.amount is None else written(award.amount, say)
