"""Events where a drawn game is followed by an Armageddon game."""

from . import Texts

TEXTS: Texts = {
    "armageddon-missing": "{found} against {mirror} in {other} does not say whether {name} or {opponent} won the Armageddon game. Under the scoring {scoring}, write the second figure for its winner and the third for its loser.",
    "armageddon-suggested": "{found} against {mirror} looks like a draw that an Armageddon game decided. If it is, state scoring={scoring}: a win, an Armageddon win, an Armageddon loss and a loss.",
    "armageddon-bye": "The bye of {name} is written 1 and was counted as 1 point, not as a win. If it is a win, write the first figure of the scoring {scoring}.",
    "armageddon-teams": "The scoring {scoring} has Armageddon games, and is for individual events only. For teams, state three figures: a win, a draw and a loss.",
    "armageddon-new": "A new workbook's cells take 1, ½ and 0, so they cannot hold Armageddon results. Type the points into a table of your own, and rank it with scoring={scoring}.",
    "armageddon-note": "The four figures are a win, an Armageddon win, an Armageddon loss and a loss. Where games won are counted, a game that went to Armageddon is a draw.",
    "armageddon-lost": "Lost the Armageddon game to {name}.",
    "armageddon-won": "Won the Armageddon game against {name}.",
    "armageddon-told": "{player} drew with {name} and won the Armageddon game.",
    "page-armageddon-won": "Drawn, Armageddon won",
    "page-armageddon-lost": "Drawn, Armageddon lost",
}
