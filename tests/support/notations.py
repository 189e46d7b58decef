"""How each pairing program writes a round."""

from .events import chess_results, sign

WORD = {"1": "W", "=": "D", "0": "L"}
SIGN = {"1": "+", "=": "=", "0": "-"}


def _bye(entry, full, half, none):
    return {"U": full, "F": full, "H": half, "Z": none}[entry.result]


def lettered(white, black, draw="½"):
    def write(entry):
        if not entry.opponent:
            return _bye(entry, -1, "-½", 0)
        return f" {entry.opponent}{white if entry.colour == 'w' else black}{sign(entry.result).replace('½', draw)}"

    return write


def swiss_chess(entry):
    if not entry.opponent:
        return _bye(entry, "+", "-½", "")
    return f"{entry.opponent}{entry.result}" if entry.result in "+-" else lettered("w", "s")(entry)


def papi(entry):
    if not entry.opponent:
        return _bye(entry, "EXE", "=", "")
    return (
        f"{(SIGN | {'+': '>', '-': '<'})[entry.result]} {entry.opponent}{'B' if entry.colour == 'w' else 'N'}"
    )


def vega(entry):
    return (
        f"{sign(entry.result)} {entry.opponent}" if entry.opponent else _bye(entry, "1 BYE", "½ BYE", "0 BYE")
    )


def vega_opponent_first(entry):
    return " ".join(vega(entry).split()[::-1])


def sign_first(entry):
    if not entry.opponent:
        return _bye(entry, "+BYE", "=BYE", "--")
    if entry.result in "+-":
        return f"{entry.result}F{entry.opponent}"
    return f"{SIGN[entry.result]}{entry.colour.upper()}{entry.opponent}"


def swiss_perfect(entry):
    if not entry.opponent:
        return _bye(entry, " 0:W", " 0:D", " 0: ")
    return f"{entry.opponent:>2}:{WORD.get(entry.result, entry.result)}"


def us_chess(entry):
    if not entry.opponent:
        return _bye(entry, "B", "H", "U")
    return f"{(WORD | {'+': 'X', '-': 'F'})[entry.result]}{entry.opponent:>4}"


COLOURED = {
    "chess-results": chess_results,
    "excel export": lettered("w", "b"),
    "decimal comma": lettered("W", "B", "0,5"),
    "turkish": lettered("b", "s", "1/2"),
    "dutch": lettered("w", "z"),
    "spanish": lettered("b", "n"),
    "russian": lettered("б", "ч"),
    "swiss-chess": swiss_chess,
    "papi": papi,
    "sign first": sign_first,
}
ALL = COLOURED | {
    "vega": vega,
    "opponent first": vega_opponent_first,
    "swiss perfect": swiss_perfect,
    "us chess": us_chess,
}
