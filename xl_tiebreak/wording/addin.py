"""The texts that are built into the Excel add-in: its ribbon, and what its VBA says without Python."""

from . import Texts

TEXTS: Texts = {
    # The ribbon
    "ribbon-tab": "Tie-breaks",
    "ribbon-group": "FIDE tie-breaks",
    "button:write": "Write sheets",
    "tip:write": "Write the Standings and Mini-tables sheets.",
    "button:check": "Check table",
    "tip:check": "Say what was detected, and compare the table's own figures with ours.",
    "button:explain": "Explain selected player",
    "tip:explain": "Say why the player in the selected row has that place.",
    "button:outlook": "Outlook",
    "tip:outlook": "Say who can still finish where, and what the selected player needs.",
    "button:new": "New crosstable",
    "tip:new": "Make a workbook for a round robin or a Swiss.",
    "button:rank": "Insert rank column",
    "tip:rank": "Put live ranks beside the selected table.",
    "button:repair": "Repair formulas",
    "tip:repair": "Mend TB_ formulas that show #NAME? or point at the add-in on another computer.",
    "button:help": "Help",
    "tip:help": "List the functions.",
    # The questions of New crosstable
    "ask-players": "How many players?",
    "ask-rounds": "For a Swiss, how many rounds? Leave 0 for a round robin.",
    "ask-double": "Does each pair play twice?",
    # When Python does not answer
    "vba-mac-doctor": "To find the cause, run this in Terminal: {command}",
    "vba-windows-doctor": "To find the cause, run this in Command Prompt: {command}",
    "vba-python-gone": "This add-in was made for {python}, which is gone. Close Excel, and install xl_tiebreak and its add-in again, as you did the first time.",
    "vba-no-functions": "#TB Excel for Mac has no cell functions from Python. Use Write sheets.",
    "vba-script-failed": "The script xl_tiebreak.applescript did not run.",
    "vba-not-started": "Python could not be started.",
    "vba-press-again": "Press the button again.",
}
