"""What the buttons say of themselves."""

from . import Texts

TEXTS: Texts = {
    "box-title": "Tie-breaks",
    "help-example": 'For example: =TB_RANK(A3:H9, "DE, BH/C1, SB")',
    "select-table": "Select a cell in the crosstable, and press the button again.",
    "rank-column-exists": "This table has a rank column already, in {cell}.",
    "no-room-for-ranks": "There is no empty column to the right of {range}. Insert one, and press the button again.",
    "rank-column-differs": "A formula on {range} alone would not give the ranks that Write sheets gives. Press Check table to see why.",
    "mac-no-functions": "Excel for Mac has no cell functions from Python. Use Write sheets.",
    "excel-unforeseen": "Excel refused, or something unforeseen happened: {reason}",
    "mac-not-loaded": "xl_tiebreak could not be loaded: {reason}",
    "mac-not-permitted": "macOS does not let Python control Excel. Open System Settings > Privacy & Security > Automation, turn on the switches under Microsoft Excel and under Python, and press the button again.",
}
