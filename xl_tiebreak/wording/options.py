"""What each option is for, on the Settings sheet and in --help."""

from . import Texts

TEXTS: Texts = {
    "about-tiebreaks": "The list from the event's regulations, such as DE, BH/C1, SB",
    "about-system": "swiss or round-robin",
    "about-scoring": "Points for a win, a draw and a loss. Results are still typed 1, ½, 0",
    "about-rules": "The edition of FIDE's C.07: 2026 or 2024",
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
    "about-repeats": "A game that a list has twice: keep counts both, drop only the first",
}
