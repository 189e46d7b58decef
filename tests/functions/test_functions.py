import datetime

import pytest
from support.events import as_games, grid, round_robin, rounds

from xl_tiebreak.cells.sheet import sheet_of
from xl_tiebreak.functions import Caller, tb_check, tb_explain, tb_minitable, tb_rank, tb_standings, tb_value

FOUR_LEVEL = grid(
    "Ada * 1 ½ 1 0 0\nBen 0 * 1 ½ ½ ½\nCem ½ 0 * 1 ½ ½\nDia 0 ½ 0 * 1 1\nEli 1 ½ ½ 0 * 1\nFay 1 ½ ½ 0 0 *"
)
NOT_ALL_MET = rounds(
    "Ada 2w1 3b1 4w0\nBen 1b0 5w1 6b1\nCem 6w1 1w0 5b1\nDia 5b½ 6w1 1b1\nEli 4w½ 2b0 3w0\nFay 3b0 4b0 2w0"
)
ONE_SIDED = grid("Ada * 1 1\nBen . * 1\nCem 0 0 *")


def column(rows):
    return [value for (value,) in rows]


def texts(rows):
    return "\n".join(" ".join(str(value) for value in row if value != "") for row in rows)


def test_rank_has_a_cell_for_each_row_of_the_range():
    assert column(tb_rank([["Title"], *FOUR_LEVEL, [], ["Note"]])) == [
        "",
        "Rank (DE)",
        2,
        3,
        4,
        5,
        1,
        6,
        "",
        "",
    ]


def test_value_of_direct_encounter_is_the_place_in_the_group():
    assert column(tb_value(FOUR_LEVEL, "de")) == ["DE", 1, 2, 3, 4, 0, 0]


def test_standings_say_what_decided():
    rows = tb_standings(FOUR_LEVEL)
    assert rows[0] == ["Rank (DE)", "Name", "Points", "DE", "Decided by"]
    assert rows[4] == [4, "Cem", 2.5, 3, "Lost to Ben."]


def test_minitable_shows_the_subset_under_its_parent():
    shown = texts(tb_minitable(FOUR_LEVEL, "cem"))
    assert shown.index("1 Ada 1 0.5 1 2.5") < shown.index("Table 1.1. Article 6.2") < shown.index("2 Ben 1 1")
    assert tb_minitable(FOUR_LEVEL, 3.0) == tb_minitable(FOUR_LEVEL, "Cem")


def test_6_3_shows_missing_games_and_bounds():
    shown = texts(tb_minitable(NOT_ALL_MET, "Ben"))
    assert "2 Ben 0 ? 0 0 1" in shown
    assert "Ada would have at least 2 among them and nobody below more than 1" in shown
    assert "They have not played each other." in shown


def test_averages_and_forfeits_are_marked():
    double = [["Name", 1, 2], ["Ada", "*", "1 -"], ["Ben", "0 +", "*"]]
    assert "½ (1, 0F)" in texts(tb_minitable(double, "Ada"))
    swiss = texts(tb_minitable(double, "Ada", None, "system=swiss"))
    assert "1 [-]" in swiss
    assert "left out in a Swiss" in swiss


def test_a_large_group_lists_its_games():
    rows = [
        ["No.", "Name", "1.Rd"],
        *([n, f"Player {n}", f"{n + 1}w½" if n % 2 else f"{n - 1}b½"] for n in range(1, 41)),
    ]
    table = tb_minitable(rows, 1)
    assert len(table[0]) < 9
    assert "1 Player 1 ½ against Player 2 38 0.5 0.5 38.5" in texts(table)


def test_explain_in_both_languages():
    assert column(tb_explain(FOUR_LEVEL, "Ben"))[0] == "Ben is in place 3 with 2½ points."
    assert "Cem ile oynadığı maçı kazandı." in column(tb_explain(FOUR_LEVEL, "Ben", None, "lang=tr"))


def test_options_as_a_range_and_the_list_argument_wins():
    options = [["Option", "Value"], ["tiebreaks", "DE/P"], ["rules", 2024.0], ["lang", "tr"], ["seed", None]]
    assert tb_rank(FOUR_LEVEL, None, options)[0] == ["Sıra (DE/P)"]
    assert tb_rank(FOUR_LEVEL, [["de"], [None]], options)[0] == ["Sıra (DE)"]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (tb_rank(grid("Ada * 1\nBen 1 *")), "D2: Ada has 1 against Ben"),
        (tb_explain(FOUR_LEVEL, "Zoe"), 'No player is called or numbered "Zoe"'),
        (tb_rank(FOUR_LEVEL, [["#N/A"]]), "#N/A"),
        (tb_rank(FOUR_LEVEL, None, [["scoring", datetime.datetime(2000, 1, 3)]]), "Text format"),
        (tb_rank(as_games(round_robin(1))), "Use TB_STANDINGS"),
        (tb_rank([row[1:] for row in ONE_SIDED[1:]]), "This cell is empty"),
        (tb_rank(sheet_of(FOUR_LEVEL, "Open", 2), caller=Caller("Open", 3, 9)), "Put this formula in row 3"),
    ],
)
def test_bad_input_is_one_cell_of_text(answer, expected):
    ((message,),) = answer
    assert message.startswith("#TB ")
    assert expected in message


def test_a_rank_that_is_level_with_its_range_or_far_from_it_is_accepted():
    for caller in (Caller("Open", 2, 9), Caller("Open", 30, 0), Caller("Other", 3, 9)):
        assert tb_rank(sheet_of(FOUR_LEVEL, "Open", 2), caller=caller) == tb_rank(FOUR_LEVEL)


def test_a_warning_marks_the_header_and_check_spells_it_out():
    assert tb_rank(ONE_SIDED)[0] == ["Rank (DE) ⚠"]
    rows = tb_check(ONE_SIDED)
    assert ["Layout", "", "grid"] in rows
    assert ["Warning", "C3", "This cell is empty, so the result in D2 was taken for both sides."] in rows


def test_a_caller_cannot_spoil_the_cache():
    tb_rank(FOUR_LEVEL)[1][0] = "spoilt"
    assert tb_rank(FOUR_LEVEL)[1] == [2]
