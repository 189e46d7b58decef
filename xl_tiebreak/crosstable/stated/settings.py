"""What a file says about its event: the list, the scoring, the system and the start date."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from ...cells.text import fold
from ...model.problems import Problem, problem
from ...options.settings import Settings, edition_on
from ..notation.autoconverted import MONTH


class Stated(NamedTuple):
    settings: Settings = Settings()
    with_list: Settings = Settings()
    """The file's list of tie-breaks, and what holds only together with that list."""
    warnings: Mapping[str, Sequence[Problem]] = {}
    """For an option, the doubts that arise if it is taken from the file."""
    list_problems: Sequence[Problem] = ()
    """Why the file's list of tie-breaks cannot be used."""
    list_cell: str = ""

    def with_start(self, written: str, cell: str) -> Stated:
        """With the edition of the rules for an event that starts on this date."""
        editions = set(map(edition_on, _days(written)))
        if len(editions) == 1:
            return self._replace(settings=self.settings._replace(rules=editions.pop()))
        doubts = [problem("unclear-date", cell, found=written[:40])] if re.search("[1-9]", written) else []
        return self._replace(warnings={**self.warnings, "rules": doubts})


def _days(written: str) -> list[date]:
    """Each day that the first date in a text could mean."""
    words = re.findall(r"[0-9]+|[a-z]{3,}", fold(written[:80]))
    months = [MONTH[word[:3]] for word in words if word[:3] in MONTH]
    numbers = [word for word in words if word.isdigit()][:3]
    if numbers and len(numbers[0]) == 8:
        numbers = [numbers[0][:4], numbers[0][4:6], numbers[0][6:]]
    years = [int(word) for word in words if word.isdigit() and len(word) == 4]
    candidates = [(year, month, day) for year in years[:1] for month, day in ((1, 1), (12, 31))]
    if months and years:
        candidates = [(years[0], months[0], 1)]
    elif len(numbers) == 3 and max(map(len, numbers)) <= 4:
        a, b, c = map(int, numbers)
        if len(numbers[0]) == 4:
            candidates = [(a, b, c)]
        elif len(numbers[2]) == 4:
            candidates = [(c, b, a)] if "." in written else [(c, b, a), (c, a, b)]
        else:
            candidates = [(2000 + c, b, a)] if "." in written else [(2000 + a, b, c)]
    found = []
    for candidate in candidates:
        with suppress(ValueError):
            found.append(date(*candidate))
    return found
