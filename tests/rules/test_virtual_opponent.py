"""The edition of 2009 and Sum of Buchholz, worked out by hand. The players are made up.

Counting every unplayed round as a draw, Ada has 2½, Ben 1, Cem 1½, Dia 1 and Eli 1½.
"""

import pytest

import xl_tiebreak

TABLE = [
    ["No.", "Name", "1.Rd", "2.Rd", "3.Rd"],
    [1, "Ada", "2w1", "3b+", "5w1"],
    [2, "Ben", "1b0", "-1", "4w½"],
    [3, "Cem", "4w½", "1w-", "-0"],
    [4, "Dia", "3b½", "5w0", "2b½"],
    [5, "Eli", "-½", "4b1", "1b0"],
]


def figures(code, **options):
    standings = xl_tiebreak.rank(TABLE, tiebreaks=code, system="swiss", **options)
    return [s.values[0] for s in sorted(standings, key=lambda s: s.name)]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        # The virtual opponents: Ada's 1+0+½, Ben's 0+0+½, Cem's ½+1+½ and ½+1+0, Eli's 0+½+1.
        ("BH", [1 + 1.5 + 1.5, 2.5 + 0.5 + 1, 1 + 2 + 1.5, 1.5 + 1.5 + 1, 1.5 + 1 + 2.5]),
        # Cem and Eli lose Dia's 1, and not the round that they chose to miss.
        ("BH/C1", [3, 3.5, 3.5, 3, 4]),
        ("BH/M1", [1.5, 1, 1.5, 1.5, 1.5]),
        ("SB", [1 + 1.5 + 1.5, 0.5 + 0.5, 0.5, 0.75 + 0.5, 0.75 + 1]),
        ("SB/H", [1 + 0.75 + 1.5, 0.25 + 0.5, 0.5 + 1 + 0.75, 0.75 + 0.5, 0.75 + 1]),
        # The forfeit stands: Ada is worth 3 and Cem 1.
        ("BH/P", [1 + 1 + 1.5, 3 + 0.5 + 1, 1 + 3 + 1.5, 1 + 1.5 + 1, 1.5 + 1 + 3]),
        # Ada's forfeit counts Cem, and a bye adds nothing.
        ("BHS", [4 + 4.5 + 5, 4 + 4, 4 + 4, 4.5 + 5 + 4, 4 + 4]),
        ("BHS/C1", [9.5, 8, 8, 9.5, 8]),
    ],
)
def test_the_option_and_the_modifier_give_the_figures(code, expected):
    assert figures(code, rules=2009) == expected
    assert figures(f"{code}/V2009") == expected


def test_swiss_managers_sonneborn_berger_brings_its_edition():
    assert figures("SB/H") == figures("SB/H/V2009") != figures("SB/H/V2024")


def test_a_virtual_opponent_draws_only_the_rounds_completed():
    assert figures("BH/V2009", round=2) == [0.5 + 1, 1.5 + 0, 0.5 + 1.5, 1 + 1.5, 1 + 0.5]


def test_a_virtual_opponent_follows_the_scoring():
    """Eli's virtual opponent draws three times. Dia has 2, and Ada 3 + 1 + 3."""
    assert figures("BH/V2009", scoring="3-1-0")[-1] == 3 + 2 + 7


def test_sum_of_buchholz_follows_the_edition_in_use():
    _, ben, cem, _, eli = figures("BH")
    assert figures("BHS")[0] == ben + cem + eli


def test_a_forfeit_in_an_unknown_round_is_refused():
    grid = [
        ["Name", 1, 2, 3, 4],
        ["Ada", "X", "+", 1, ""],
        ["Ben", "-", "X", "", 1],
        ["Cem", 0, "", "X", 1],
        ["Dia", "", 0, 0, "X"],
    ]
    with pytest.raises(xl_tiebreak.InputError, match="unplayed rounds"):
        xl_tiebreak.rank(grid, tiebreaks="BH/V2009", system="swiss")
