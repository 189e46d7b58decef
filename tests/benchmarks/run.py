"""Speed beside peers, as ratios: python tests/benchmarks/run.py [ranking] [workbooks]"""

import compileall
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from measure import best_of, peak_bytes, process, report, seconds
from support import checker, events

from xl_tiebreak import functions, rank

CODES = ["DE", "BH/C1", "BH", "SB", "WIN"]
COMMAND = Path(sys.executable).with_name("xl-tiebreak")


def ranking(folder):
    event = events.swiss(1, 1000, 11, unplayed=0.02)
    rows, trf = events.as_rounds(event), events.as_trf(event)

    def ours():
        return seconds(lambda: rank(rows, CODES))

    def theirs():
        return seconds(
            lambda tournament: checker.ranking_step(tournament, ["PTS", *CODES]), lambda: checker.parsed(trf)
        )

    report("the checker's ranking step", "`rank(rows)`", *best_of(5, theirs, ours), "at least 10")

    path = folder / "event.trf"
    path.write_text(trf, encoding="utf-8")
    peer = process(sys.executable, "-m", "gacrux.tiebreakchecker", "-i", path, "-s", "-t", "PTS", *CODES)
    own = process(COMMAND, "rank", path, "--tiebreaks", ",".join(CODES))
    report("the checker's process", "`rank event.trf`", *best_of(4, peer, own), "at least 30")

    large = events.as_rounds(events.swiss(1, 10_000, 11, unplayed=0.02))
    report(
        "10,000 players",
        "1,000",
        *best_of(7, lambda: seconds(lambda: rank(large, CODES)), ours),
        "at most 20",
    )
    peaks = [peak_bytes(lambda table=table: rank(table, CODES)) / 2**20 for table in (large, rows)]
    report("memory for 10,000", "1,000", *peaks, "at most 12", "MB")

    calls = [
        lambda: functions.tb_rank(rows, CODES),
        lambda: functions.tb_standings(rows, CODES),
        *(lambda code=code: functions.tb_value(rows, code, CODES) for code in CODES),
        *(lambda n=n: functions.tb_explain(rows, n, CODES) for n in range(1, 1000, 100)),
        *(lambda n=n: functions.tb_minitable(rows, n, CODES) for n in (1, 500)),
        lambda: functions.tb_check(rows, f"tiebreaks={','.join(CODES)}"),
    ]
    cold = [
        lambda some=some: seconds(lambda: [call() for call in some], functions.forget)
        for some in (calls, calls[:1])
    ]
    report(f"{len(calls)} mixed `TB_` calls", "one `TB_RANK`", *best_of(7, *cold), "at most 5")


PARTS = {"ranking": ranking}

if __name__ == "__main__":
    # pip compiles an installed package, as it did the peers. A checkout may not be compiled.
    compileall.compile_dir(Path(functions.__file__).parent, quiet=1)
    print("| Work | Beside | Ratio | Target |\n|---|---|---|---|")
    for name in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            PARTS[name](Path(scratch))
