"""Words that stand in a cell where no game was played. Each is written as `token` gives it."""

import re

BYE_WORDS = (
    "bye|bay|exe|exempt|spielfrei|freilos|frei|vrij|descansa|libre|free|folga|oneven|свободен|bay gecti"
)
TO_COME_WORDS = (
    "tbc|tbd|tba|tbp|p|pp|p-p|ppd|postponed|adj|adjourned|pending|to play|to be played|not played|"
    "not yet played|ertelendi|ert|oynanmadi|oynanacak|verlegt|verschoben|offen|reporte|reportee|uitgesteld|"
    "aplazada|aplazado|adiada|отложена|перенос"
)
ABSENT_WORDS = "not paired|unpaired|absent|abs|away|withdrawn|withdrew|wd|dnp|n/a|yok|cekildi|abwesend"

_TO_COME = rf"\(?(?:{TO_COME_WORDS})\.?\)?"
_PAIRING_TO_COME = rf"([0-9]{{1,6}}) ?([wbsnz])? ?[-:]? ?{_TO_COME}"


def is_to_come(written: str) -> bool:
    """Whether a cell says that its game is still to be played."""
    return bool(re.fullmatch(_TO_COME, written))


def pairing_to_come(written: str) -> tuple[int, str] | None:
    """The opponent and the colour in a cell such as `12w postponed`."""
    match = re.fullmatch(_PAIRING_TO_COME, written)
    return (int(match[1]), match[2] or "") if match else None


def is_bye_word(written: str) -> bool:
    return written in BYE_WORDS.split("|")
