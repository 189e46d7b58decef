"""The tie-breaks of US Chess. Their names are in `tiebreaks`, which every run reads."""

from . import Texts

TEXTS: Texts = {
    "needs-usual-scoring": "US Chess defines {codes} only for the scoring 1-½-0, and this event has another. Use other tie-breaks.",
    "name-of-two-rules": '"{name}" was read as FIDE\'s {code_read}. The US Chess tie-break of that name counts unplayed rounds differently. Write {us_code} for that one, or {code_read} to keep this one.',
    # Everyday words
    "reason:modified-median": "opponents' points (Modified Median)",
    "how:modified-median": "their opponents' points were added, without the lowest for a score over half, the highest for a score under half, and both for exactly half (two of each from nine rounds on)",
    "reason:median": "opponents' points (highest and lowest out)",
    "how:median": "their opponents' points were added, without the highest and the lowest (two of each from nine rounds on)",
    "reason:cumulative": "round-by-round totals",
    "how:cumulative": "their totals after each round were added, which rewards an early lead, and any points from byes and forfeits were taken off once",
    "reason:opponents-cumulative": "opponents' round-by-round totals",
    "how:opponents-cumulative": "their opponents' totals after each round were added, which rewards meeting the early leaders",
    "reason:kashdan": "results counted 4-2-1",
    "how:kashdan": "their games were counted again, with 4 for a win, 2 for a draw, 1 for a loss and nothing for a round without a game",
    "reason:wins-less-losses": "their games against each other",
    "how:wins-less-losses": "their wins against each other were counted, less their losses",
    "us-unplayed-note": "Byes, forfeits and missed rounds are counted here as the rules of US Chess lay down (34E).",
    # Calculations
    "us-key-calculations": "In a US Chess tie-break, a term that is struck through is left out. (34E1) marks the 0 for the player's own unplayed round, or an opponent's score in which each unplayed round counts ½. (34E3) marks a score from which an unplayed round's points are taken off.",
    "terms-34E1": "The opponents' scores, added up. A score over 50% drops the lowest, one under 50% the highest, and one of 50% both. From nine rounds on, two are dropped in place of one.",
    "terms-34E2": "The opponents' scores, added up, with each of their unplayed rounds as a draw.",
    "terms-34E3": "The score after each round, added up. The points of an unplayed round are taken off once.",
    "terms-34E4": "The opponents' scores, added up without the highest and the lowest. From nine rounds on, two are dropped at each end.",
    "terms-34E7": "4 for a win, 2 for a draw, 1 for a loss and 0 for an unplayed round, added up.",
    "terms-34E8": "Each opponent's score, with their unplayed rounds as draws, times the points scored against them, added up.",
    "terms-34E9": "The US Cumulative of the opponents played, added up.",
    # Mini-tables
    "balance-table": "Table {label}. US Chess {article}, result between tied players: wins less losses.",
    "balance-heading": "Won − lost",
    "balance-order": "Their wins less their losses against each other come to: {order}.",
    "balance-equal": "Their wins less their losses against each other come to the same, so they are still level.",
    "balance-key-missing": "? = no game. They need not all have met.",
    "balance-key-repeated": "In brackets: repeated games, each of which counts.",
    "balance-key-excluded": "[+] and [-] = a forfeit, which is left out.",
    "no-ties-for": "Nobody was level when {code} came to be applied.",
    "no-table-of": "{name} is in no group that {code} was applied to.",
}
