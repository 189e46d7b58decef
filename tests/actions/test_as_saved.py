"""Ranking a workbook as its result sheets were ranked. The players are made up."""

import pytest
from support import events
from support.files import write_xlsx

from xl_tiebreak.actions.as_saved import rank_as_saved
from xl_tiebreak.files.sources import open_book

GRID = events.grid("Ada * 0 1\nBen 1 * 0\nCem 0 1 *")


@pytest.fixture
def path(tmp_path):
    return write_xlsx(tmp_path / "a.xlsx", U8=GRID, U10=GRID, U12=GRID)


def lists(path, **typed):
    results = rank_as_saved(open_book(path.read_bytes()), typed)
    assert results.left_off == []
    return {one.crosstable.sheet: ",".join(t.code for t in one.tiebreaks) for one in results.events}


def test_each_group_keeps_the_list_that_it_was_written_with(cli, path):
    cli("rank", path, "--sheet", "U8", "--tiebreaks", "SB", "-o", path)
    cli("rank", path, "--sheet", "U10", "--tiebreaks", "WIN", "-o", path)
    assert lists(path) == {"U8": "SB", "U10": "WIN", "U12": "DE"}
    assert lists(path, tiebreaks="KS") == {"U8": "KS", "U10": "KS", "U12": "KS"}


def test_an_empty_flag_takes_the_saved_one_away(cli, path):
    cli("rank", path, "--tiebreaks", "SB", "-o", path)
    assert set(lists(path).values()) == {"SB"}
    assert lists(path, sheet="U10") == {"U10": "SB"}
    assert set(lists(path, tiebreaks="").values()) == {"DE"}


def test_a_saved_range_keeps_the_other_tables_out(cli, path):
    cli("rank", path, "--range", "U10!A1:E4", "-o", path)
    assert lists(path) == {"U10": "DE"}


def test_a_bad_group_leaves_the_others_ranked(tmp_path):
    path = write_xlsx(tmp_path / "a.xlsx", U8=GRID, U10=events.grid("Ada * 1 1\nBen 1 * 0\nCem 0 1 *"))
    results = rank_as_saved(open_book(path.read_bytes()), {})
    assert [one.crosstable.sheet for one in results.events] == ["U8"]
    assert [fault.sheet for fault in results.left_off] == ["U10"]
