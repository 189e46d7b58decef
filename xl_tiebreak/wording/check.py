"""What a check says about how far it got."""

from . import Texts

TEXTS: Texts = {
    "unchecked": "Not compared",
    "no-column": "Nothing",
    "counted-as": "Summary",
    "nothing-compared": "Nothing was compared: no points, tie-breaks or ranks were found that could be checked.",
    "compared-agree": "The columns that were compared agree.",
    "left-unchecked": "Not checked: {columns}.",
    "list-from-headings": "No list of tie-breaks is stated, so this check follows the table's columns: {codes}. To rank by them, or in another order, state tiebreaks.",
    "list-unknown": "The table's tie-breaks could not be worked out from their headings, so the order of those level on points was not checked. State the event's list with tiebreaks.",
}
