"""Everyone's best and worst place: the Outlook sheet, TB_OUTLOOK and the outlook command."""

from . import Plural, Texts

TEXTS: Texts = {
    "outlook-sheet": "Outlook",
    "outlook-now": "Rank now",
    "outlook-best": "Best place",
    "outlook-worst": "Worst place",
    "outlook-best-bound": "No better than",
    "outlook-worst-bound": "No worse than",
    "outlook-first": "First place",
    "outlook-top": "Top {top}",
    "outlook-top:sure": "sure",
    "outlook-top:possible": "possible",
    "outlook-top:gone": "gone",
    "outlook-is-finished": "The event is finished.",
    "outlook-games-left": Plural("{count} game is left.", "{count} games are left."),
    "team:outlook-games-left": Plural("{count} match is left.", "{count} matches are left."),
    "outlook-rounds-unpaired": Plural(
        "{count} round is not paired yet.", "{count} rounds are not paired yet."
    ),
    "outlook-is-bounds": "These places are bounds: no outcome can pass them, but they may not be reached. “Sure” and “gone” are certain, and “possible” means not ruled out.",
    "outlook-no-forfeits": "Forfeits are not considered.",
    "outlook-list": "Tie-breaks: {codes}. A shared rank counts as that rank.",
    "outlook-whole-event": "Only {condition} is listed. The places are those in the whole event.",
    "outlook-how-to-ask": "To see what one player needs, select their name and press Outlook.",
    "team:outlook-how-to-ask": "To see what one team needs, select its name and press Outlook.",
}
