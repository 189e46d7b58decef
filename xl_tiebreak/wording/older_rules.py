"""The words for the edition of 2009, and for Sum of Buchholz."""

from . import Texts

TEXTS: Texts = {
    "rules-2009": "FIDE's virtual opponent (2009 to August 2023) for unplayed rounds, and otherwise Handbook C.07",
    "early-start": "The event began before September 2023, when FIDE still counted unplayed rounds with a virtual opponent. It was ranked by the rules of 2024. For the rules of its time, state rules=2009. To keep these, state rules=2024.",
    "with-virtual-opponent": "virtual opponent",
    "list-entry-2009": "{code} = {name} (FIDE's rules of 2009)",
    "list-entry-custom": "{code} = {name} (after {rulebook}, not in C.07)",
    "unplayed-as-draws": "unplayed rounds weighed as draws",
    "term:virtual": "virtual",
    "term:adjusted": "adjusted",
    "key-virtual": "A term that is struck through is cut. Virtual: the round was not played, so it counts an opponent who had the same score before it, got the opposite result and then drew every round. Adjusted: this opponent's unplayed rounds count as draws.",
    "page-key-virtual": "* The rules of 2009 set this figure, because the player or the opponent has a round that was not played.",
    "virtual-note": "A round that was not played counts as a game against an imagined opponent, and an opponent's unplayed rounds count as draws.",
    "terms-buchholz-sum": "The opponents' Buchholz, added up. A forfeit counts the scheduled opponent, and a bye adds nothing.",
}
