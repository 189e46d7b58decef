"""Why a player gets a prize, and the warnings of the prize-giving."""

from . import Plural, Texts

TEXTS: Texts = {
    "money-whole": "{whole}",
    "money-decimal": "{whole}.{decimals}",
    "money-plus": "{left} + {right}",
    "money-brackets": "({terms})",
    "money-divided": "{money} ÷ {among}",
    "money-minus": "({money} − {less})",
    "won-st": "{place}st",
    "won-nd": "{place}nd",
    "won-rd": "{place}rd",
    "won-th": "{place}th",
    "won-place": "{nth} place",
    "won-in-category": "{nth} place in {category}",
    "won-trophy": "{trophy} ({category})",
    "why-passes": "passes to {name}, since {causes}",
    "why-takes": "{name} takes {prize}",
    "why-and": "{left} and {right}",
    "why-others-take": Plural("{count} other takes another prize", "{count} others take other prizes"),
    "why-limit": "limited to {limit}, the most that this player could have won alone",
    "why-minimum": Plural(
        "{count} more on this score is left out, as the shares would be under {minimum}",
        "{count} more on this score are left out, as the shares would be under {minimum}",
    ),
    "why-shared-rank": "divided between players who share a rank",
    "why-undecided": "not decided, since players share a rank",
    "why-nobody-eligible": "nobody is eligible",
    "why-nobody-left": "no eligible player is left without a prize",
    "prize-undecided": (
        "{prize} is not decided, since players share a rank. It goes to one of: {names}. "
        "Add a tie-break, such as LOTS, or MANUAL after a play-off."
    ),
    "prize-divided": (
        "{names} share a rank, so no tie-break says who takes {prize}. The list divides their money. "
        "To give the prize to one of them, add a tie-break, such as LOTS, or MANUAL after a play-off."
    ),
    "prize-overtaken": (
        "{name} takes {prize} and gets {amount}. That leaves {other}, who did no better, with {more}. "
        "Check that the event's rules mean this."
    ),
}
