"""What the buttons say of themselves."""

from . import Texts

TEXTS: Texts = {
    "box-title": "Tie-breaks",
    "help-example": 'For example: =TB_RANK(A3:H9, "DE, BH/C1, SB")',
    "excel-unforeseen": "Excel refused, or something unforeseen happened: {reason}",
    "mac-not-loaded": "xl_tiebreak could not be loaded: {reason}",
    "mac-not-permitted": "macOS does not let Python control Excel. Open System Settings > Privacy & Security > Automation, turn on the switches under Microsoft Excel and under Python, and press the button again.",
}
