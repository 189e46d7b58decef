"""What each option is for, on the Settings sheet and in --help."""

from . import Texts

TEXTS: Texts = {
    "about-tiebreaks": "The list from the event's regulations, such as DE, BH/C1, SB",
    "about-system": "swiss or round-robin",
    "about-scoring": "Points for a win, a draw and a loss. Results are still typed 1, ½, 0",
    "about-rules": "The edition of FIDE's C.07: 2026, 2024, or 2009 for the virtual opponent",
    "about-round": "Standings after this round. Empty for the latest",
    "about-unrated": "The rating that an unrated player counts as",
    "about-withdrawn": "drop strikes out those who played under half of a round robin",
    "about-seed": "Any text. It fixes the drawing of lots (LOTS)",
    "about-teams": "yes for a team event",
    "about-primary": "Teams rank by match points (mp) or game points (gp)",
    "about-match-scoring": "Match points for a win, a draw and a loss",
    "about-details": "yes adds the Calculations sheet",
    "about-show": "Headings of columns to copy into the standings",
    "about-lang": "{others} or {last}",
    "about-events": "Whether a list of games or a PGN holds one event or several",
    "about-bye": "The name that stands for the bye, or none if all are players",
    "about-encoding": "The encoding of a text file, such as {others} or {last}",
    "about-prizes": "The sheet or range of the prize table",
    "about-sharing": "How players on equal points get money: by tiebreak, in equal shares, by hort, or by the us rule",
    "about-minimum": "The least share of money that is paid",
    "about-rounding": "The unit that amounts are rounded to. Empty for 0.01",
    "about-clubs": "The heading of the club or school column, for club standings",
    "about-best": "How many of a club's players count. Empty for 4",
    "about-at-least": "How many players a club needs. Empty for 1",
    "about-only": "List only those who meet a condition, such as Sex=F",
    "about-adjust": "The heading of a column of points to add. A penalty is negative",
    "about-record": "yes adds Played, Won, Drawn and Lost",
    "about-repeats": "A game that a list has twice: keep counts both, drop only the first",
}
