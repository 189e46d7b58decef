"""What is said of cells that look like results or points, but were not counted."""

from . import Texts

TEXTS: Texts = {
    "result-not-counted": '"{found}" looks like a result, but was not counted. '
    "If it should count, move it into the table.",
    "results-not-counted": 'These cells look like results, such as "{found}", but were not counted: {cells}. '
    "If they should count, move them into the table.",
    "games-apart": "The game {name} – {other} stands apart from the table in {range}, and was not counted in it.",
    "result-in-name": 'The name "{name}" holds "{found}", which looks like a result and was not counted.',
    "table-not-read": "The table in {range} seems to hold results, but this cell could not be read. "
    "Nothing in that table was counted.",
    "second-result": "This row has a second result beside the one in {other}. Give each game a row of its own.",
    "winner-differs": 'The winner is given as "{found}", but the result in {other} does not say so.',
    "winner-unknown": 'The winner "{found}" is neither side of this game. Write one of the two names, or "draw".',
    "colour-differs": "This colour is not the one in {other}.",
    "colours-not-used": "It is not clear which games the colours in this column belong to, so they were not used.",
    "points-not-added": 'The column "{heading}" was not counted. The points and ranks come from the games alone.{advice}',
    "points-beside-games": "{name} has {found} here, but the earlier games in this list add up to {total}. "
    "Rounds or byes may be missing, and only the games listed were counted.",
    "standings-differ": "These standings give {name} {found}, but the results add up to {total}. "
    "The ranks follow the results.",
}
