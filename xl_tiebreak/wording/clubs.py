"""Club and school standings, and a category that is listed by itself."""

from . import Plural, Texts

TEXTS: Texts = {
    "clubs-sheet": "Club standings",
    "clubs-counted": "Players who count (points)",
    "clubs-by-group": "Points in each group",
    "clubs-all-groups": "All groups",
    "clubs-best": Plural(
        "The best-ranked player of each counts.",
        "The points of the {count} best-ranked players of each are added up. A missing player scores 0.",
    ),
    "clubs-across": "The tables of the groups are added up.",
    "clubs-ties": "On equal points, the same players' tie-breaks are added up in turn: {tiebreaks}.",
    "clubs-ties-shared": "Equal points share a rank.",
    "clubs-too-small": "Left out, with fewer than {least} players: {names}.",
    "clubs-without": "Not counted, with nothing under “{heading}”: {names}.",
    "clubs-alike": "“{name}” and “{other}” are counted as two clubs or schools. If they are one, spell them the same.",
    "clubs-no-column": "There is no column “{name}” to read clubs or schools from. The columns are: {names}.",
    "clubs-one-heading": 'Give the heading of the club or school column, such as "School".',
    "only-overall": "Overall",
    "only-listed": "Only {condition}: {listed} of {size}.",
}
