"""The texts of the prize list, on its sheet and in the terminal."""

from . import Texts

TEXTS: Texts = {
    "prize-list": "Prize list",
    "prize-list:category": "Prize",
    "prize-list:place": "Place",
    "prize-list:amount": "Amount",
    "prize-list:trophy": "Trophy",
    "prize-list:won": "Receives",
    "prize-list:reason": "Reason",
    "prize-list:signature": "Signature",
    "prize-list:nobody": "Not awarded",
    "prize-list:undecided": "Still to be decided: {names}",
    "prize-list:by-rank": "rank {rank} in the standings",
    "prize-list:in-list": "{category} ({list})",
    "prize-list:provisional": "Provisional: games are still to be played, so the prizes may change.",
    "prize-list:total": "Paid: {paid}. Prize fund: {fund}.",
    "prize-list:unwon": "Not awarded: {prizes}.",
    "prize-list:unwon-entry": "{category}, place {place} ({prize})",
    "prize-list:by-tiebreak": "Money goes by the places after tie-breaks.",
    "prize-list:by-equal": "Players on equal points share the money for their places equally.",
    "prize-list:by-hort": "Hort system: players on equal points keep half of the money for their own place, and share the other halves equally.",
    "prize-list:by-us": "US Chess rule 32B: players on equal points pool the prizes that they can win, one each at most, and share them equally.",
    "prize-list:minimum": "The least share paid is {amount}.",
    "prize-list:rounding": "Amounts are rounded to the nearest {amount}.",
    "prize-list:trophies": "Trophies go by the places after tie-breaks.",
    "prize-list:arbiter": "Chief arbiter",
    "prize-list:organiser": "Organiser",
    "prize-list:date": "Date",
}
