"""Reading one prize: a sum of money as people write it, or the words for a trophy."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import NamedTuple

from ..cells.sheet import broken
from ..cells.text import Value, fold, text
from ..model.problems import InputError, refusal

_CURRENCY_WORDS = {
    "€": "eur euro euros avro",
    "£": "gbp pound pounds",
    "$": "usd us$ dollar dollars dolar cad aud nzd",
    "₺": "tl try lira",
    "₹": "rs inr",
    "kr": "sek nok dkk",
    "zł": "pln",
    "kc": "czk",
    "chf": "fr",
    "₽": "rub",
    "¥": "jpy cny",
}
_CURRENCIES = {word: sign for sign, words in _CURRENCY_WORDS.items() for word in (sign, *words.split())}
_CURRENCY = "|".join(map(re.escape, _CURRENCIES))
_MONEY = rf"(?:(?P<before>{_CURRENCY})\.? ?)?(?P<figure>[0-9][0-9.,'’ ]*?)(?:[.,]-)? ?(?:(?P<after>{_CURRENCY})\.?)?"
_PLAIN = r"(?P<units>0|[1-9][0-9]{0,8})(?:[.,](?P<cents>[0-9]{1,2}))?"
_GROUPED = (
    r"(?P<units>[1-9][0-9]{0,2}(?P<mark>[.,'’ ])[0-9]{3}(?:(?P=mark)[0-9]{3})?)"
    r"(?:(?!(?P=mark))[.,](?P<cents>[0-9]{1,2}))?"
)
_THOUSAND_OR_ONE = r"[0-9]{1,3}[.,][0-9]{3}"
_ORDINAL = r"[0-9]{1,2}(?:st|nd|rd|th|\. ?[^\W\d]|\.?'?[iu]?nc[iu])"
_LIKE_MONEY = (
    rf"^\W*(?:(?:{_CURRENCY})\.? ?)?[0-9]|[+&] ?(?:{_CURRENCY})? ?[0-9]|^[a-z]{{2,3}} ?[0-9][0-9.,]+$"
)
_NOTHING = ("", "-", "–", "—")
_LIMIT = 10**9
_FLOAT_ERROR = 1e-6


class Money(NamedTuple):
    amount: Fraction
    currency: str = ""


def read_prize(value: Value, cell: str) -> Money | str | None:
    """Money, a trophy, or None for an empty cell, a dash or 0. What could be read in two ways is refused."""
    if fault := broken(value, cell):
        raise InputError(fault)
    written = text(value)
    if written in _NOTHING:
        return None
    if isinstance(value, (int, float)):
        money = _from_number(value)
    elif isinstance(value, str):
        folded = fold(written)
        money = _from_text(folded)
        is_words = any(map(str.isalpha, folded)) or not any(map(str.isdigit, folded))
        if not money and is_words and (re.match(_ORDINAL, folded) or not re.search(_LIKE_MONEY, folded)):
            return written
    else:
        money = None
    if money is None:
        raise refusal("prize-unreadable", cell, found=written)
    return money if money.amount else None


def _from_number(number: float) -> Money | None:
    """A number finer than cents may be a 1.250 that the spreadsheet took for one and a quarter."""
    if not 0 <= number < _LIMIT or abs(number - round(number, 2)) > _FLOAT_ERROR:
        return None
    return Money(Fraction(round(number * 100), 100))


def _from_text(written: str) -> Money | None:
    money = re.fullmatch(_MONEY, written)
    if money is None:
        return None
    currency = _CURRENCIES.get(money["before"] or money["after"], "")
    figure = re.fullmatch(_PLAIN, money["figure"]) or re.fullmatch(_GROUPED, money["figure"])
    # None of these currencies has three decimals, so beside one of them 1.000 is a thousand.
    if figure is None or (not currency and re.fullmatch(_THOUSAND_OR_ONE, money["figure"])):
        return None
    units = re.sub("[^0-9]", "", figure["units"])
    return Money(Fraction(f"{units}.{figure['cents'] or 0}"), currency)
