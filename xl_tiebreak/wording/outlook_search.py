"""Why the search through the outcomes gives only bounds."""

from . import Texts

TEXTS: Texts = {
    "outlook-tie-unforeseen": "{tiebreak} needs more than the scores of the games left, such as each board's result, the colours or the rounds. A tie that gets as far as {tiebreak} counts as open, so the places are bounds.",
    "outlook-bye-to-come": "A bye seems still to come, and the table does not give its points, so the places are bounds. Enter the bye ahead of its round.",
    "outlook-of-totals": "The table gives only each pair's total, so it does not tell how many points are still to be won, and no place can be ruled out. Enter each game's result.",
}
