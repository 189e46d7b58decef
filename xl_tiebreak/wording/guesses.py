"""What the reader had to guess, each with the option that settles it."""

from . import Plural, Texts

TEXTS: Texts = {
    "events-joined": "A new event may begin here, but the games were counted as one event. State events=one or events=several.",
    "events-parted": "The games from here on were counted as another event, though it has players from the one before. State events=several or events=one.",
    "events-unconnected": "No chain of games links {name} with {other}, so these may be separate events. They were ranked as one. State events=one or events=several.",
    "bye-assumed": '"{name}" was taken for the bye, and not for a player. State bye={name}, or bye=none for a player.',
    "player-assumed": '"{name}" was taken for a player, and not for the bye. State bye=none, or bye={name} for the bye.',
    "teams-assumed": "Results above one point were taken for team matches, and ranked by match points. State teams=yes, or teams=no if they are players' totals of several games.",
    "game-twice": "This game of round {round} already stands in {other}. Delete one of them, or state repeats=drop or repeats=keep.",
    "more-doubts": Plural(
        "There is {count} more of this kind: {cells}.", "There are {count} more of this kind: {cells}."
    ),
    "more-names-alike": "More names look alike. Only the first {count} pairs are named.",
}
