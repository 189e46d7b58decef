"""The texts of the ready workbooks."""

from . import Texts

TEXTS: Texts = {
    "event": "Name of the event",
    "player": "Player {number}",
    "live": "Live standings",
    "pairings": "Pairings",
    "team": "Team {number}",
    "hint-team-grid": "Type each match once, in the white cells, with the row's team first: 2½:1½ or 2.5:1.5. + or - is a forfeited match. Clear the names of rows that you do not need.",
    "hint-team-rounds": "Type opponent, colour on board 1 and game points in both teams' rows: 12w2½. A forfeit is 5w+ or 5b-. A bye is a dash and its game points: -2.",
    "board": "Board",
    "white": "White",
    "black": "Black",
    "free": "free",
    "hint-grid": "Type each result once, in the white cells, as the row's player scored it: 1, ½ or 0, + or - for a forfeit, 0F for a double forfeit. Clear the names of rows that you do not need.",
    "hint-rounds": "Type opponent, colour and result in both players' rows: 12w1, 7b½, 3w0. A forfeit is 5w+ or 5b-. A bye is -1, -½ or -0. Clear the names of rows that you do not need.",
    "option": "Option",
    "meaning": "Meaning",
    # The new command
    "new-made": "Made {path}.",
    "new-ending": "The name of the workbook must end in .xlsx.",
    "new-exists": "{path} exists already, and would be lost. Choose a new name.",
    "new-no-rounds": "A Swiss needs at least one round.",
    "new-size": "This kind of table takes 2 to {most} players, and a Swiss 1 to 100 rounds.",
    "new-unfit-settings": "These settings do not fit this table. {fault}",
}
