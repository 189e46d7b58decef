"""The tie-break list as people type it: TRF26 codes, or plain names in any of our languages."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from ..cells.text import fold, key, text
from ..model.problems import check_count, refusal
from ..rules.catalogue import RULES
from ..rules.event import Tiebreak
from ..wording import languages

LONGEST_LIST = 30

OTHER_SPELLINGS: dict[str, tuple[str, ...]] = {
    "DE": ("head to head", "aralarındaki maç", "DirE", "mutual"),
    "WIN": ("wins", "most wins", "victories", "number of victories", "galibiyet", "GS"),
    "WON": ("games won", "kazanılan oyun"),
    "BPG": ("number of games played with black", "games with black", "most black", "siyahla oynanan oyun"),
    "BWG": ("number of games won with black", "wins with black", "black wins", "siyahla galibiyet"),
    "PS": (
        "progressive",
        "progressive scores",
        "sum of progressive scores",
        "cumulative",
        "progresif",
        "kümülatif",
    ),
    "REP": ("rounds one elected to play", "games elected to play", "GE"),
    "TPN": ("tournament pairing number", "start number", "başlangıç numarası"),
    "BH": ("Buholz", "Buchh", "Solkoff"),
    "AOB": ("average Buchholz", "ortalama Buchholz"),
    "SB": ("Sonneborn", "Berger", "SoBerg"),
    "KS": ("Koya system", "Koya sistemi"),
    "ARO": ("average rating", "rating ortalaması", "rakip rating ortalaması"),
    "TPR": ("performance", "performance rating", "performans"),
    "PTP": ("perfect performance",),
    "APRO": ("average performance rating of opponents",),
    "RTNG": ("Elo", "reyting"),
    "MPvGP": ("match points or game points",),
    "LOTS": ("lot", "kura çekimi"),
    "MANUAL": ("play-off", "manuel", "baraj", "hakem kararı"),
}
"""What people type beside a tie-break's code and its name, which is in wording/tiebreaks.py."""

_SCORE = {"pts", "points", "puan", "score"}
_TEAM_SCORES = {"mp": "mp mpts matchpoints macpuani", "gp": "gp gpts gamepoints boardpoints masapuani"}
_MODIFIER_WORDS = {"cut": "c", "kesme": "c", "kesinti": "c", "median": "m", "medyan": "m"}
_MODIFIER = re.compile(
    r"(?: ?[/\-(] ?| )(?:(?P<cut>cut|kesme|kesinti|median|medyan|c|m)[ -]?(?P<count>\d{1,2})"
    r"|l ?(?P<limit>[+-]?\d{1,3})|k(?P<divisor>\d{1,4})|v(?P<edition>2024|2026)|(?P<flag>[pfr]))\)?$"
    r"| ?: ?(?P<score>mp|gp)$",
    re.ASCII,
)
_LEADING_CUT = re.compile(r"(median|medyan|cut)[ -]?(\d)? (.+)", re.ASCII)


def parse_list(value: object) -> tuple[Tiebreak, ...]:
    """The list in a text such as "DE, BH/C1, SB", or in a range of codes."""
    found: list[Tiebreak] = []
    for item in _items(value):
        words = [item]
        if _split(item)[0] is None and all(_split(w)[0] or key(w) in _SCORE for w in item.split()[:99]):
            words = item.split()
        for word in words:
            if found or key(word) not in _SCORE:
                found.append(parse(word))
    check_count(len(found), LONGEST_LIST, "tie-breaks")
    return tuple(found)


def team_score(item: str) -> str | None:
    """`mp` or `gp`, if these words name one of a team's scores."""
    return next((score for score, words in _TEAM_SCORES.items() if key(item) in words.split()), None)


def _items(value: object) -> list[str]:
    if isinstance(value, Tiebreak):
        return [value.code]
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [item for part in value for item in _items(part)]
    written = value if isinstance(value, str) else text(value)
    return [item for item in map(text, re.split(r"[,;\n>]", written)) if item]


@lru_cache(maxsize=2)
def _spellings(translated: bool = True) -> dict[str, str]:
    """The rule that each spelling means. The names in other languages take a look into their catalogues."""
    found: dict[str, str] = {}
    for name in RULES:
        code = f"tiebreak:{name}"
        names = languages.in_every_language(code).values() if translated else [languages.text(code)]
        found |= {key(spelling): name for spelling in (name, *names, *OTHER_SPELLINGS.get(name, ()))}
    return found


def _rule_named(words: str) -> str | None:
    return _spellings(translated=False).get(key(words)) or _spellings().get(key(words))


def _split(item: str) -> tuple[str | None, str, list[re.Match[str]]]:
    """The rule's name if it is known, the words that should have been that name, and the modifiers."""
    rest = fold(item[:200]).replace("–", "-")
    if leading := _LEADING_CUT.fullmatch(rest):
        rest = f"{leading[3]} {leading[1]} {leading[2] or 1}"
    modifiers = []
    while match := _MODIFIER.search(rest):
        modifiers.append(match)
        rest = rest[: match.start()]
    return (None if "/" in rest else _rule_named(rest)), rest, modifiers


@lru_cache(maxsize=256)
def parse(item: str) -> Tiebreak:
    """One tie-break."""
    name, words, modifiers = _split(item)
    if name is None and (score := team_score(item)):
        raise refusal("score-in-list", item=item, score=score)
    if name is None:
        raise _unknown(item, words)
    tiebreak = Tiebreak(name, name)
    written: dict[str, str] = {}
    for match in modifiers:
        tiebreak, code = _modified(tiebreak, match)
        letter = code[0] if code[0] == ":" else code[1]
        slot = "C" if letter == "M" else letter
        if letter not in RULES[name].modifiers or slot in written or code in ("/C0", "/M0", "/K0"):
            raise _wrong_modifier(item, name)
        if code == ":GP" and name in ("WIN", "WON"):
            raise refusal("wrong-modifier", item=item, name=name, allowed=":MP")
        written[slot] = code
    return tiebreak._replace(code=name + "".join(written.get(slot, "") for slot in ":CLFPKRV"))


def _modified(tiebreak: Tiebreak, match: re.Match[str]) -> tuple[Tiebreak, str]:
    if match["cut"]:
        letter, count = _MODIFIER_WORDS.get(match["cut"], match["cut"]), int(match["count"])
        return tiebreak._replace(low=count, high=count if letter == "m" else 0), f"/{letter.upper()}{count}"
    if match["limit"]:
        return tiebreak._replace(limit=int(match["limit"])), f"/L{int(match['limit']):+}"
    if match["divisor"]:
        return tiebreak._replace(divisor=int(match["divisor"])), f"/K{int(match['divisor'])}"
    if match["edition"]:
        return tiebreak._replace(edition=int(match["edition"])), f"/V{match['edition']}"
    if match["score"]:
        return tiebreak._replace(score=match["score"]), f":{match['score'].upper()}"
    flag = match["flag"]
    changed = tiebreak._replace(
        forfeits=tiebreak.forfeits or flag == "p",
        fore=tiebreak.fore or flag == "f",
        reverse=tiebreak.reverse or flag == "r",
    )
    return changed, f"/{flag.upper()}"


def _wrong_modifier(item: str, name: str) -> Exception:
    shown = {":": ":MP :GP", "C": "/C1 /C2", "M": "/M1 /M2", "L": "/L+1 /L-1", "K": "/K4", "V": "/V2024"}
    allowed = " ".join(shown.get(letter, f"/{letter}") for letter in RULES[name].modifiers)
    return refusal("wrong-modifier" if allowed else "no-modifiers", item=item, name=name, allowed=allowed)


def _unknown(item: str, words: str) -> Exception:
    from difflib import get_close_matches

    stem, slash, tail = words.partition("/")
    if slash and key(stem) in _spellings():
        return _wrong_modifier(item, _spellings()[key(stem)])
    if close := get_close_matches(key(stem), list(_spellings()), n=1, cutoff=0.5):
        modifiers = item[len(words) :] if not tail else ""
        return refusal("unknown-tiebreak-suggestion", item=item, guess=_spellings()[close[0]] + modifiers)
    return refusal("unknown-tiebreak", item=item[:60], known=", ".join(RULES))
