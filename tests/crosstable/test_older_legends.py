"""Legends that hide their settings, and start dates from the time of the virtual opponent."""

import pytest
from support import events

from xl_tiebreak import rank
from xl_tiebreak.functions import tb_check

ROWS = [row[:-1] for row in events.as_rounds(events.swiss(11, 24, 6, unplayed=0.12))]
BUCHHOLZ = "Buchholz Tie-Breaks (variabel with parameter)"
BERGER = "Sonneborn-Berger-Tie-Break variable"
SUM = "Sum Buchholz-Tie Break variable"
WINS = "Number of wins including byes (WIN)"


def published(codes, legend, **options):
    rows = [list(row) for row in ROWS]
    rows[0] += [f"TB{number}" for number in range(1, len(codes) + 1)]
    for line in rank(ROWS, codes, **options):
        rows[line.number] += line.values
    return [*rows, ["Annotation:"], *([f"Tie Break{n}: {words}"] for n, words in enumerate(legend, 1))]


def order(standings):
    return [(line.name, line.rank, line.values) for line in standings]


@pytest.mark.parametrize("rules", [2009, 2026])
@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("BH/C1", BUCHHOLZ),
        ("BH", "Buchholz Tie-Breaks (all Results)"),
        ("BH/C1", "Buchholz Tie-Breaks (without one result)"),
        ("BH/M1", "Buchholz Tie-Breaks (without two results=middle Tie-Breaks)"),
        ("SB", BERGER),
        ("SB/H", BERGER),
        ("BHS", "Sum of Buchholz-Tie-Breaks (all Results)"),
        ("BHS/C1", SUM),
        ("KASH", "Kashdan"),
    ],
)
def test_a_legend_takes_the_reading_that_gives_its_column(code, words, rules):
    found = rank(published([code], [words], rules=rules))
    assert found.tiebreaks == [code]
    assert order(found) == order(rank(ROWS, code, rules=rules))


def test_the_older_edition_is_taken_aloud_and_only_for_its_column():
    found = rank(published(["BH/V2009", "SB"], [BUCHHOLZ, BERGER]))
    assert found.tiebreaks == ["BH/V2009", "SB"]
    (warning,) = found.warnings
    assert "BH/V2009 was used" in warning


@pytest.mark.parametrize("words", [BUCHHOLZ, BERGER, SUM])
def test_the_list_stops_where_no_reading_gives_the_column(words):
    found = rank(published(["WIN", "TPN"], [WINS, words]))
    assert found.tiebreaks == ["WIN"]
    assert "The list stops before it" in found.warnings[0]


def test_one_wrong_figure_is_named():
    rows = published(["BH"], [BUCHHOLZ], rules=2009)
    rows[3][-1] = 99
    assert [cell[1:] for kind, cell, _ in tb_check(rows) if kind == "Difference"] == ["4"]


def offers_2009(date, codes, **options):
    found = rank([[f"Date : {date}"], *ROWS], codes, **options)
    return any("rules=2009" in warning for warning in found.warnings)


def test_an_early_start_keeps_the_ranks_and_offers_the_virtual_opponent():
    assert order(rank([["Date : 2023/08/31"], *ROWS], "BH")) == order(rank(ROWS, "BH", rules=2024))
    assert offers_2009("2023/08/31", "BH")


def test_nothing_is_offered_where_the_edition_is_settled_or_does_not_matter():
    assert not offers_2009("2023/09/01", "BH")
    assert not offers_2009("2018/02/20", "BH", rules=2024)
    assert not offers_2009("2018/02/20", "BH/V2009")
    assert not offers_2009("2018/02/20", "DE, WIN")
