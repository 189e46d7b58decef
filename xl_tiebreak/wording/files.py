"""What can be wrong with a file, or with reading and writing it."""

from . import Texts

TEXTS: Texts = {
    "place-line": "line {line}",
    "place-line-round": "line {line}, round {round}",
    # The disk
    "cannot-read": "Cannot read {path}: {cause}.",
    "cannot-write": "Cannot write {path}: {cause}.",
    "cannot-make-folder": "Cannot make the folder {path}: {cause}.",
    "perhaps-open": "{cause}. If it is open in Excel or another program, close it and try again",
    "read-only": "Cannot write {path}: it is read-only or not an ordinary file.",
    "file-is-open": "{name} is open in Excel or LibreOffice. Close it, or delete {lock} if it is not open.",
    "changed-meanwhile": "{name} was changed by another program meanwhile, and is left as it is now.",
    "target-is-source": "{target} is the file being read. Choose another name for the workbook.",
    "wrong-ending": "The name of this workbook must end in {ending}, or Excel will not open it.",
    "target-would-be-lost": "{target} is another workbook, and would be lost. Choose a new name, or delete it first.",
    # Kinds of file
    "not-a-table": "This is not a workbook or a table in text.",
    "web-page": "This is a web page or XML. Open it in a spreadsheet and save it as .xlsx or .csv.",
    "encrypted": "The workbook is encrypted. Save a copy without a password.",
    "digitally-signed": "The workbook is digitally signed, and any change would break the signature.",
    "document-type": "{part} declares a document type or entities, which no real workbook does.",
    # Limits
    "file-too-large": "The file is larger than the limit of {limit} MB.",
    "text-too-large": "The text is larger than the limit of {limit} MB.",
    "too-many-cells": "A sheet has more than the limit of {limit} cells.",
    "too-many-parts": "The workbook has more than the limit of {limit} parts.",
    "part-too-large": "{part} unpacks to more than the limit of {limit} MB.",
    "workbook-too-large": "The workbook unpacks to more than the limit of {limit} MB.",
    "part-too-deep": "{part} is nested deeper than the limit of {limit} levels.",
    "part-too-many-elements": "{part} has more than the limit of {limit} elements.",
    "part-too-many-cells": "{part} has more than the limit of {limit} cells.",
    "part-too-many-texts": "{part} has more than the limit of {limit} texts.",
    # Damage, and each `why`
    "damaged": "The workbook is damaged: {why}.",
    "damage-long-text": "a cell holds more text than a cell can",
    "damage-no-spreadsheet": "it holds no spreadsheet",
    "damage-zip": "it cannot be unzipped ({error})",
    "damage-same-name": "two of its parts have the same name",
    "damage-packing": "{part} is packed in a way that spreadsheets do not use",
    "damage-missing": "{part} is missing",
    "damage-part-zip": "{part} cannot be unzipped ({error})",
    "damage-not-text": "{part} is not text",
    "damage-unreadable": "{part} cannot be read ({error})",
    # What a line of a TRF should have held
    "expected-number": "a number in columns {first}-{last}",
    "expected-score": "a score in columns {first}-{last}",
    "expected-byes": "F, H or Z, a round, and known numbers",
    "expected-start-number": "a start number in columns 5-8",
    "expected-start-numbers": "the start numbers of players in the file",
    "expected-team-number": "a team number of its own",
    "expected-free-players": "players who are in no other team",
    "expected-every-player": "every player who has a game in that round",
    "expected-round-and-teams": "a round and the numbers of teams in the file",
    "expected-idle-team": "a team that played no match in that round",
    "expected-forfeit-signs": "+-, -+ or --",
}
