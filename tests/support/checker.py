"""FIDE's tie-break checker (gacrux), called in this process."""

from gacrux.tiebreak import tiebreak
from gacrux.trf2json import trf2json


def parsed(trf):
    reader = trf2json()
    reader.parse_file(trf, 0)
    return reader.get_tournament(1)


def ranking_step(tournament, codes, round_robin=False, after=-1):
    options = {"tiebreak": codes, "check": False, "unrated": None}
    options |= {"swiss": not round_robin, "pre_determined": round_robin}
    return tiebreak(tournament, after, options).compute_tiebreaks(tournament, options)


def judge(trf, codes, round_robin=False, after=-1, score="PTS"):
    """For each start number: the rank, then the score and each tie-break's value."""
    found = ranking_step(parsed(trf), [score, *codes], round_robin, after)
    return {row["cid"]: (row["rank"], *row["tiebreakScore"]) for row in found["competitors"]}
