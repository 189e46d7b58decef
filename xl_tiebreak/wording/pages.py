"""The Explanation and Warnings sheets."""

from . import Plural, Texts

TEXTS: Texts = {
    # Warnings
    "warnings": "Warnings",
    "warnings-apart": Plural(
        "There is {count} warning for the arbiter, on a sheet of its own.",
        "There are {count} warnings for the arbiter, on a sheet of their own.",
    ),
    "warnings-none": "There are no warnings.",
    "warnings-left-out": Plural(
        "{count} more warning is not listed.", "{count} more warnings are not listed."
    ),
    # Explanation
    "explanation": "Explanation",
    "page-player-gone": "{name} is not in the latest standings. Select a player and press Explain selected player.",
    "page-rounds": "Round by round",
    "page-games": "Game by game",
    "page-game": "Game",
    "page-opponent": "Opponent",
    "page-colour": "Colour",
    "page-white": "White",
    "page-black": "Black",
    "page-result": "Result",
    "page-won": "Won",
    "page-drawn": "Drawn",
    "page-lost": "Lost",
    "page-forfeit-won": "Won by forfeit",
    "page-forfeit-lost": "Lost by forfeit",
    "page-bye": "Bye",
    "page-absent": "Did not play",
    "page-pending": "Not played yet",
    "page-no-opponent": "No opponent",
    "page-compared": "{tiebreak}: {upper} and {lower}",
    "page-opponents-of": "Opponents of {name}",
    "page-counts": "Counts",
    "page-key-cut": "A figure that is struck through is left out by this tie-break.",
    "page-key-unplayed": "* The rules set this figure, because the player or the opponent has a round that was not played (Article {articles}).",
}
