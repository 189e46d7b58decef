"""A TRF's lines by their kind, and what the header lines state."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...cells.text import figure, key, whole
from ...crosstable.stated.settings import Stated
from ...model import limits
from ...model.problems import InputError, Problem, check_count, refusal
from ...model.tournament import MATCH_SCORING, Scoring
from ...options.codes import parse_list, team_score
from ...options.settings import Settings
from ...wording.languages import Phrase


class Line(NamedTuple):
    number: int
    text: str

    @property
    def place(self) -> str:
        return f"line {self.number}"

    @property
    def rest(self) -> str:
        return self.text[4:].strip()

    def field(self, first: int, last: int) -> str:
        """The columns from `first` to `last`, counted from 1 as the format does."""
        return self.text[first - 1 : last].strip()

    def whole(self, first: int, last: int) -> int:
        number = whole(self.field(first, last) or "0")
        if number is None:
            raise self.fault(Phrase("expected-number", first=first, last=last), self.field(first, last))
        return number

    def numbers(self, first: int, width: int) -> list[int]:
        """The numbers in fields of this width from a column onward, each after a space."""
        return [self.whole(at, at + width - 1) for at in range(first, len(self.text) + 1, width + 1)]

    def score(self, first: int, last: int) -> int | None:
        written = self.field(first, last)
        if written and figure(written) is None:
            raise self.fault(Phrase("expected-score", first=first, last=last), written)
        return figure(written)

    def fault(self, expected: Phrase, found: str) -> InputError:
        return refusal("trf-field", self.place, expected=expected, found=found[:40])


class Records(dict[str, list[Line]]):
    def __init__(self, text: str) -> None:
        for number, line in enumerate(text.split("\n"), 1):
            line = line.lstrip("\ufeff").rstrip()
            if line[3:4] == " " or line[3:4] == "\t":
                self.setdefault(line[:3].upper(), []).append(Line(number, line.replace("\xa0", " ")))

    def all(self, *kinds: str) -> list[Line]:
        return [line for kind in kinds for line in self.get(kind, ())]

    def first(self, *kinds: str) -> Line | None:
        return next(iter(self.all(*kinds)), None)

    @property
    def rounds(self) -> int:
        """The stated number of rounds, or 0."""
        line = self.first("142", "XXR")
        number = line.whole(5, len(line.text)) if line else 0
        check_count(number, limits.ROUNDS, "rounds", line.place if line else "")
        return number


_WORTH = {
    "win": "W WW BW TW BBW FW FPB F",
    "draw": "D WD BD TD BBD HPB H",
    "loss": "L WL BL TL BBL",
    "absent": "A Z ZPB FL BBZ BBF",
    "allocated": "P PAB BBU U",
}
_MEANINGS = {symbol: meaning for meaning, symbols in _WORTH.items() for symbol in symbols.split()}


def points_stated(lines: list[Line]) -> dict[str, int]:
    """What each kind of result is worth, from lines such as `162 W 3.0 D 1.0` or `XXS WW=3`."""
    found: dict[str, int] = {}
    for line in lines:
        written = line.text if line.text.startswith("BB") else line.rest
        for symbol, number in re.findall(r"([A-Z]+) *=? *(\S*[0-9])", written[:300].upper()):
            points, meaning = figure(number), _MEANINGS.get(symbol, symbol)
            if (
                points is None
                or found.setdefault(meaning, points) != points
                or (meaning == "absent" and points)
            ):
                raise refusal("trf-scoring", line.place, found=f"{symbol} {number}")
    return found


def scoring_of(lines: list[Line], usual: Scoring) -> Scoring | None:
    stated = points_stated(lines)
    scoring = usual._replace(**{name: stated[name] for name in usual._fields if name in stated})
    if not scoring.win > scoring.draw >= scoring.loss:
        raise refusal("trf-scoring", lines[0].place, found=lines[0].rest[:40])
    return scoring if stated else None


def scoring_lines(records: Records) -> list[Line]:
    return records.all("162", "XXS", "BBW", "BBD", "BBL", "BBZ", "BBF", "BBU")


def stated_by(records: Records) -> Stated:
    systems = [_system(line.rest) for line in records.all("192", "092")]
    settings = Settings(
        system=next(filter(None, systems), None), scoring=scoring_of(scoring_lines(records), Scoring())
    )
    if _is_for_teams(records):
        named = [
            word for line in records.all("192") for word in re.findall("(?<![A-Z])[MG]P", line.rest.upper())
        ]
        matches = scoring_of(records.all("362"), MATCH_SCORING)
        settings = settings._replace(
            teams=True, primary=named[0].lower() if named else None, match_scoring=matches
        )
    problems: list[Problem] = []
    own_list = None
    if line := records.first("212", "202"):
        try:
            items = line.rest.split(",")
            if settings.teams and (primary := team_score(items[0])):
                settings, items = settings._replace(primary=primary), items[1:]
            own_list = (
                parse_list(["MPvGP" if settings.teams and team_score(item) else item for item in items])
                or None
            )
        except InputError as error:
            problems = [found._replace(cell=line.place) for found in error.problems]
    stated = Stated(
        settings, Settings(own_list), list_problems=problems, list_cell=line.place if line else ""
    )
    start = records.first("042")
    return stated.with_start(start.rest, start.place) if start else stated


def _is_for_teams(records: Records) -> bool:
    """An individual event may list its players' clubs in the older team record."""
    kinds = " ".join(line.rest.lower() for line in records.all("092", "192"))
    return bool(records.all("310")) or (
        bool(records.all("013")) and ("team" in kinds or "individual" not in kinds)
    )


def _system(written: str) -> str | None:
    words = key(written)
    if any(
        word in words
        for word in ("roundrobin", "berger", "allplayall", "rundenturnier", "scheveningen", "schiller")
    ):
        return "round-robin"
    swiss = ("swiss", "schweizer", "suisse", "suizo", "isvicre", "dutch", "dubov", "burstein", "fideteam")
    return "swiss" if any(word in words for word in swiss) else None


def announced_byes(records: Records, numbers: list[int], rounds: int) -> dict[tuple[int, int], str]:
    """The letter of each bye in the 240 lines, by the participant's index and the round's."""
    index_of = {number: index for index, number in enumerate(numbers)}
    found = {}
    for line in records.all("240"):
        letter, round_number = line.field(5, 5).upper() or "Z", line.whole(7, 9)
        for number in filter(None, line.numbers(11, 4)):
            if letter not in "FHZ" or number not in index_of or not round_number:
                raise line.fault(Phrase("expected-byes"), line.rest)
            if round_number <= rounds:
                found[index_of[number], round_number - 1] = letter
    return found
