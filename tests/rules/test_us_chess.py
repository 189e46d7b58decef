"""US Chess 34E, with figures worked out by hand. All players are made up."""

import pytest
from support.events import grid, order, rounds

from xl_tiebreak import InputError, rank
from xl_tiebreak.functions import tb_value
from xl_tiebreak.options.codes import parse_list
from xl_tiebreak.rules import us_chess

# The scores are 3, 1½, 2, 1 and 0. With each unplayed round as a draw they are 2½, 1½, 2, 1½ and 0.
UNPLAYED = rounds("Ada 2w1 4b+ 5w1\nBen 1b0 -½ 4w1\nCem -1 5w1 -0\nDia 5b1 1w- 2b0\nEli 4w0 3b0 1b0")


def values(rows, code, **options):
    return [row.values[0] for row in sorted(rank(rows, code, **options), key=lambda row: row.number)]


def ladder(size):
    """A round robin, round by round, in which the lower number always wins. An odd field has free rounds."""
    seats = size + size % 2
    lines = [[f"P{player + 1}"] for player in range(size)]
    for turn in range(seats - 1):
        for player, line in enumerate(lines):
            other = (
                turn * (seats // 2) % (seats - 1) if player == seats - 1 else (turn - player) % (seats - 1)
            )
            other = seats - 1 if other == player else other
            line.append("-0" if other == size else f"{other + 1}{'w1' if player < other else 'b0'}")
    return rounds("\n".join(map(" ".join, lines)))


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        # The terms: Ada 1½ 0 0, Ben 2½ 0 1½, Cem 0 0 0, Dia 0 0 1½, Eli 1½ 2 2½.
        ("SOLK", [1.5, 4, 0, 1.5, 6]),
        # Dia's real score is under 50%, though her adjusted one is on it.
        ("MMED", [1.5, 1.5, 0, 0, 3.5]),
        ("MED", [0, 1.5, 0, 0, 2]),
        ("USSB", [1.5, 1.5, 0, 0, 0]),
        # Ada 1 + 2 + 3 - 1, Ben 0 + ½ + 1½ - ½, Cem 1 + 2 + 2 - 1.
        ("CUM", [5, 1.5, 4, 3, 0]),
        ("OCUM", [1.5, 8, 0, 1.5, 12]),
        ("KASH", [8, 5, 4, 5, 3]),
    ],
)
def test_figures_with_unplayed_rounds(code, expected):
    assert values(UNPLAYED, code, system="swiss") == expected


def test_kashdan_gives_two_for_a_draw():
    assert values(grid("Ada * ½ 1\nBen ½ * 0\nCem 0 1 *"), "KASH") == [6, 3, 5]


def test_nine_rounds_drop_two_terms():
    # The scores run from 9 to 0, and add up to 45. P5 has 5 of 9 and drops 0 and 1. P6 has 4, and drops 9 and 8.
    assert values(ladder(10), "MMED", system="swiss") == [35, 36, 37, 38, 39, 24, 25, 26, 27, 28]
    assert values(ladder(10), "MED", system="swiss") == [20, 20, 20, 21, 22, 23, 24, 25, 25, 25]


def test_a_free_round_of_a_round_robin_is_no_round():
    # Eight games each, so one term goes. P5 has 4 of 8, and drops both 0 and 8 from 36 - 4.
    assert values(ladder(9), "MMED", system="round-robin") == [28, 29, 30, 31, 24, 25, 26, 27, 28]


def test_one_round_leaves_a_median_nothing():
    assert values(rounds("Ada 2w½\nBen 1b½"), "MED") == [0, 0]


def test_h2h_ranks_those_who_have_not_all_met():
    # Four have 1. Among them Ada beat Ben, and Cem and Dia met nobody.
    rows = rounds("Ada 2w1 5b0\nBen 1b0 6w1\nCem 5w0 -1\nDia 6b1 -0\nEli 3b1 1w1\nFay 4w0 2b0")
    assert order(rank(rows, "H2H", system="swiss")) == "Eli Ada Cem=Dia Ben Fay"


def test_h2h_is_not_applied_again_to_those_left_level():
    # Four have 1. Ada beat Ben, who beat Cem, who beat Dia: +1, 0, 0 and -1.
    rows = rounds("Ada 2w1 -0\nBen 1b0 3w1\nCem 4w1 2b0\nDia 3b0 -1")
    assert order(rank(rows, "H2H", system="swiss")) == "Ada Ben=Cem Dia"
    assert order(rank(rows, "H2H, H2H", system="swiss")) == "Ada Ben Cem Dia"


def test_h2h_leaves_a_forfeit_out():
    rows = rounds("Ada 2w+ 3b0\nBen 1b- 4w1\nCem 4w1 1w1\nDia 3b0 2b0")
    assert order(rank(rows, "H2H", system="swiss")) == "Cem Ada=Ben Dia"


@pytest.mark.parametrize("code", [rule.name for rule in us_chess.RULES])
def test_another_scoring_is_refused(code):
    with pytest.raises(InputError, match=f"{code} only for the scoring 1-½-0"):
        rank(rounds("Ada 2w1\nBen 1b0"), code, scoring="3-1-0")


@pytest.mark.parametrize(
    ("typed", "codes"),
    [
        ("Solkoff, Cumulative", "BH PS"),
        ("Modified Median, Solkoff, Cumulative, Cumulative of Opposition", "MMED SOLK CUM OCUM"),
        ("solkoff KASH", "SOLK KASH"),
        ("MMED, Buchholz, Median Buchholz, Solkoff Cut 1, head to head", "MMED BH BH/M1 BH/C1 DE"),
    ],
)
def test_two_names_follow_the_rest_of_the_list(typed, codes):
    assert " ".join(tiebreak.code for tiebreak in parse_list(typed)) == codes


def test_a_name_that_is_read_as_fides_offers_the_us_code():
    solkoff, cumulative = rank(UNPLAYED, "Solkoff, Cumulative", system="swiss").warnings
    assert "Write SOLK for that one, or BH" in str(solkoff)
    assert "Write CUM for that one, or PS" in str(cumulative)
    assert not rank(UNPLAYED, "BH, PS", system="swiss").warnings
    assert not rank(UNPLAYED, "MMED, Solkoff, Cumulative").warnings


def test_a_column_asked_for_by_name_follows_the_formulas_list():
    assert tb_value(UNPLAYED, "Solkoff", "MMED, Solkoff")[1:] == [[1.5], [4], [0], [1.5], [6]]
