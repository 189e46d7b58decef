"""A check says how far it got. The players are made up."""

import pytest
from support import events

from xl_tiebreak.functions import tb_check

# Ben beat Ada, and has the better Sonneborn-Berger too.
GAMES = "Ada * 0 1 1 ½\nBen 1 * 0 ½ 1\nCem 0 1 * ½ ½\nDia 0 ½ ½ * ½\nEli ½ 0 ½ ½ *"
POINTS = [2.5, 2.5, 2, 1.5, 1.5]
SB = [4.25, 4.75, 4, 3, 3]
UNKNOWN = [91, 17, 33, 58, 26]


def table(**columns):
    header, *players = events.grid(GAMES)
    rows = [[*row, *(values[at] for values in columns.values())] for at, row in enumerate(players)]
    return [[*header, *columns], *rows]


def said(rows, label, options=None):
    return [words for kind, _, words in tb_check(rows, options) if kind == label]


def test_it_opens_with_what_was_compared_and_what_was_read():
    rows = tb_check(table(Pts=POINTS, TB1=UNKNOWN))
    assert rows[1:3] == [["Compared", "", "Pts"], ["Not compared", "", "TB1"]]
    assert "5 players, 10 games" in rows[3][2]


@pytest.mark.parametrize("heading", ["TB1", "Wertung X", "BWG"])
def test_a_column_that_was_not_checked_is_in_the_verdict(heading):
    verdict = said(table(Pts=POINTS, **{heading: UNKNOWN}), "Result")
    assert verdict == [f"The columns that were compared agree. Not checked: {heading}."]


def test_nothing_to_compare_is_no_clean_bill():
    assert said(table(), "Result")[0].startswith("Nothing was compared")


def test_ratings_and_clubs_are_not_missed():
    assert said(table(Pts=POINTS, Rtg=[1500] * 5, Club=["North"] * 5), "Result") == ["No difference found."]


def test_without_a_list_the_headed_columns_are_the_list():
    rows = table(Pts=POINTS, WIN=[2, 2, 1, 0, 0], SB=SB, Rank=[2, 1, 3, 4, 4])
    assert said(rows, "Tie-breaks") == ["WIN, SB"]
    assert said(rows, "Result") == ["No difference found."]
    assert said(rows, "Tie-breaks", "tiebreaks=DE") == ["DE"]


def test_wins_before_the_points_are_no_tiebreak():
    assert said(table(WIN=[2, 2, 1, 0, 0], Pts=POINTS, SB=SB), "Tie-breaks") == ["SB"]


def test_under_bare_headings_ranks_are_held_to_the_points_alone():
    assert not said(table(Pts=POINTS, TB1=[9, 8, 7, 6, 5], Rank=[1, 2, 3, 4, 5]), "Difference")
    assert len(said(table(Pts=POINTS, TB1=[9, 8, 7, 6, 5], Rank=[1, 3, 2, 4, 5]), "Difference")) == 2


def test_differences_at_the_top_come_first():
    rows = table(Pts=POINTS, SB=[4.25, 4.75, 9, 2.5, 3], Rank=[1, 2, 3, 4, 4])
    assert [words[:3] for words in said(rows, "Difference")] == ["Ben", "Ada", "Dia", "Cem"]


def test_a_figure_that_parts_a_shared_place_changes_it():
    (difference,) = said(table(Pts=POINTS, SB=[4.25, 4.75, 4, 3.5, 3]), "Difference")
    assert difference.startswith("Dia") and difference.endswith("This changes a place.")
