"""The menu of the Calc extension, its dialog and its refusals. A ~ stands before the letter that is the key."""

from . import Texts

TEXTS: Texts = {
    "calc-menu": "Tie-~breaks",
    "calc-menu:write": "~Write sheets",
    "calc-menu:check": "~Check table",
    "calc-menu:explain": "~Explain selected player",
    "calc-menu:outlook": "~Outlook",
    "calc-menu:new": "~New event…",
    "calc-menu:rank": "Insert ~rank column",
    "calc-menu:help": "~Help",
    # New event
    "calc-new-title": "New event",
    "calc-ask-players": "~Players or teams in a group",
    "calc-ask:single": "~Round robin",
    "calc-ask:double": "~Double round robin",
    "calc-ask:swiss": "~Swiss",
    "calc-ask-rounds": "R~ounds, if it is a Swiss",
    "calc-ask-teams": "~Team event",
    "calc-ask-groups": "~Groups, if there are several (such as U8, U10, U12)",
    "calc-ok": "OK",
    "calc-cancel": "Cancel",
    "calc-new-players": 'Type the number of players or teams, such as 8, in place of "{value}".',
    "calc-new-rounds": 'Type the number of rounds, such as 5, in place of "{value}".',
    # Refusals
    "calc-read-only": "This document is read-only. Choose Edit > Edit Mode, or save a copy, and try again.",
    "calc-structure-protected": "No sheet can be added. Turn off Tools > Protect Spreadsheet Structure, and try again.",
    "calc-sheet-protected": "The sheet {name} is protected. Turn off Tools > Protect Sheet there, and try again.",
    "calc-no-array": "Calc did not take the formula in {range}. Are some of those cells merged, or part of another formula?",
    "calc-unforeseen": "Calc refused, or something unforeseen happened: {reason}",
}
