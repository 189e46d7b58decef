"""What one player or team needs from the games that are left."""

from . import Plural, Texts

TEXTS: Texts = {
    "needs-to-play": Plural(
        "{name}, you have {count} game left, against {opponents}.",
        "{name}, you have {count} games left, against {opponents}.",
    ),
    "team:needs-to-play": Plural(
        "{name}, you have {count} match left, against {opponents}.",
        "{name}, you have {count} matches left, against {opponents}.",
    ),
    "needs-no-game": "{name}, you have no game left.",
    "team:needs-no-game": "{name}, you have no match left.",
    "needs-not-paired": "{name}, you have no pairing yet.",
    "needs-finished": "The event is finished. {name}, you are {place}.",
    "needs-finished-shared": (
        "The event is finished. {name}, you are {place}, and share that rank with {others}."
    ),
    "needs-finished-open": (
        "The games are finished. {name}, you are {best} at best and {worst} at worst: {decider} decides."
    ),
    "needs-decided-by": "The tie on points was decided by {tiebreaks}.",
    "needs-bounds": (
        "Not every outcome can be tried, so these are only bounds: you finish no higher than {best} and "
        "no lower than {worst}. No outcome can pass them, but they may not be reached."
    ),
    "needs-bound-sure": "That proves that you finish {goal}.",
    "needs-bound-gone": "That proves that you cannot finish {goal}.",
    "needs-bound-open": "They do not settle whether you finish {goal}.",
    "needs-first": "first",
    "needs-top": "in the top {top}",
    "needs-ordinals": "first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth",
    "needs-place": "number {place}",
    "needs-best": "The best that you can still finish is {place}.",
    "needs-win-first": "A win makes you first.",
    "needs-win-top": "A win puts you in the top {top}.",
    "needs-after": "After {own} {clause}.",
    "needs-after-if": "After {own} {clause}.",
    "needs-whatever-happens": "Whatever happens, {clause}.",
    "needs-whatever-you-do": "Whatever your own result, {clause}.",
    "needs-up-to-others": "It is up to the others: {clause}.",
    "needs-failing-that": "Failing that, {clause}.",
    "needs-if": "{verdict} if {condition}",
    "needs-unless": "{verdict} unless {condition}",
    "needs-in": "you are {goal}",
    "needs-out": "you are not {goal}",
    "needs-at-best": "you are {place} at best",
    "needs-shared-first": "you share first place",
    "needs-shared-top": "you are in the top {top} on a shared rank",
    "needs-undecided": "it takes {decider} to decide whether you are {goal}",
    "needs-lots": "a drawing of lots",
    "needs-play-off": "a play-off or the arbiter's order",
    "needs-tiebreaks": "A tie on points here goes to {tiebreaks}.",
    "needs-then": "then",
    "needs-too-many": "The conditions are too many to read.",
    "needs-too-many-after": "After {own} the conditions are too many to read.",
    "needs-too-many-results": "Your own results combine in too many ways to list.",
    "needs-other-results": "After any other results of yours, the conditions are too many to read.",
    "needs-counts": (
        "The games that matter can then end in {total} ways: {counts}. These are counts, and do not say "
        "what is likely."
    ),
    "team:needs-counts": (
        "The matches that matter can then end in {total} ways: {counts}. These are counts, and do not "
        "say what is likely."
    ),
    "needs-count": "in {count} {verdict}",
    "needs-or": "or",
    "needs-or-if": "or if",
    "needs-or-else": "or else",
    "needs-or-after": "or after",
    "needs-against": "{result} against {opponent}",
    "needs-in-all": "{score} from the games left",
    "team:needs-in-all": "{score} from the matches left",
    "needs-in-round": "{name} (round {round})",
    "needs-in-meeting": "{name} (meeting {number} of those left)",
    "needs-own:win": "a win",
    "needs-own:draw": "a draw",
    "needs-own:loss": "a loss",
    "needs-own:no-loss": "at least a draw",
    "needs-own:no-win": "a draw or a loss",
    "needs-own:no-draw": "a win or a loss",
    "needs-own:scores": "a result of {scores}",
    "needs-own:at-least": "a score of at least {points}",
    "team:needs-own:at-least": "a score of at least {points} on the boards",
    "needs-term:at-least": "{name} scores at least {points} against {opponent}",
    "needs-own:at-most": "a score of at most {points}",
    "team:needs-own:at-most": "a score of at most {points} on the boards",
    "needs-term:at-most": "{name} scores at most {points} against {opponent}",
    "needs-own:exactly": "a score of exactly {points}",
    "team:needs-own:exactly": "a score of exactly {points} on the boards",
    "needs-term:exactly": "{name} scores exactly {points} against {opponent}",
    "needs-own:between": "a score of {least} to {points}",
    "team:needs-own:between": "a score of {least} to {points} on the boards",
    "needs-term:between": "{name} scores {least} to {points} against {opponent}",
    "needs-term:win": "{name} beats {opponent}",
    "needs-term:draw": "{name} draws with {opponent}",
    "needs-term:loss": "{name} loses to {opponent}",
    "needs-term:no-loss": "{name} does not lose to {opponent}",
    "needs-term:no-win": "{name} does not win against {opponent}",
    "needs-term:no-draw": "{name} does not draw with {opponent}",
    "needs-term:scores": "{name} finishes {scores} against {opponent}",
}
