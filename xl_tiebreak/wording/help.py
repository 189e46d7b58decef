"""The help that spreadsheets show for each function and argument. Excel cuts each text at 255 characters."""

from . import Texts

CATEGORY = "Tie-breaks"

FUNCTION_HELP = {
    "TB_RANK": "Each player's rank, with one cell for each row of the crosstable. Start it in the range's first row.",
    "TB_STANDINGS": "The sorted table: rank, name, points, each tie-break, and what decided the place.",
    "TB_MINITABLE": "The Direct Encounter mini-tables of a player's tied group.",
    "TB_EXPLAIN": "Why a player has their place, in sentences.",
    "TB_VALUE": "One tie-break's values, with one cell for each row of the crosstable. Start it in the range's first row.",
    "TB_CLUBS": "Club or school standings, from the points of the best players of each.",
    "TB_CHECK": "What was detected in the crosstable, then each problem and warning with its cell.",
    "TB_OUTLOOK": "Each player's best and worst place that is still possible. With a player, what they need.",
    "TB_PRIZES": "The prize list: each prize, who wins it, and why.",
}

ARGUMENT_HELP = {
    "crosstable": "The range with the names and the results, headings included.",
    "column": 'The heading of the club or school column, such as "School".',
    "player": "A player's name or number.",
    "prizes": "The range of the prize table, with its headings: Prize, For, 1, 2, 3 and so on.",
    "tiebreak": 'The tie-break to show, such as "SB".',
    "tiebreaks": 'The tie-breaks in order, such as "DE, BH/C1, SB", or a range of codes. The default is DE alone.',
    "options": 'Text such as "scoring=3-1-0; lang=tr", or two columns of names and values.',
}

TEXTS: Texts = {
    "help-category": CATEGORY,
    **{f"function:{name}": words for name, words in FUNCTION_HELP.items()},
    **{f"argument:{name}": words for name, words in ARGUMENT_HELP.items()},
}
