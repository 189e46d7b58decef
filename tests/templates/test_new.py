from itertools import combinations, groupby

import openpyxl
import pytest
from support.files import cells, convert, findings, needs_libreoffice

from xl_tiebreak.templates import berger
from xl_tiebreak.templates.workbook import Plan, draw


@pytest.fixture
def new(cli, tmp_path):
    def made(*flags, **typed):
        """A new workbook, in which these cells were then typed by a program that recalculates nothing."""
        path = tmp_path / "new.xlsx"
        assert cli("new", path, *flags).status == 0
        if typed:
            book = openpyxl.load_workbook(path)
            for cell, value in typed.items():
                book.worksheets[0][cell] = value
            book.save(path)
        return path

    return made


@pytest.mark.parametrize(
    "flags", [(), ("--double",), ("--swiss", 4), ("--swiss", 5, "--lang", "tr"), ("--lang", "tr")]
)
def test_an_empty_one_ranks_everyone_level(cli, new, flags):
    path = new("--players", 7, *flags)
    (record,) = cli("rank", path, "--format", "json").records
    assert ([row["rank"] for row in record["standings"]], record["provisional"], record["warnings"]) == (
        [1] * 7,
        True,
        [],
    )
    assert not findings(path)
    assert cli("recalc", path, "--lang", "en").out.endswith("no change\n")
    sheet = openpyxl.load_workbook(path).worksheets[0]
    assert (sheet["G5"].number_format, sheet.page_setup.fitToHeight) == ("@", 1)
    assert "G5" in sheet.data_validations.dataValidation[0]


def test_results_are_typed_once_and_unused_rows_are_ignored(cli, new):
    path = new("--players", 5, "--scoring", "3-1-0", E5="1", F5="1/2", F6="-", B8=None, B9=None)
    (record,) = cli("rank", path, "--format", "json").records
    assert [(row["name"], row["points"]) for row in record["standings"]] == [
        ("Player 1", 4),
        ("Player 3", 4),
        ("Player 2", 0),
    ]
    assert (record["provisional"], record["warnings"]) == (False, [])
    done = cli("recalc", path)
    assert (done.status, "Not recalculated" in done.out) == (0, False)
    assert cells(path, "Crosstable")[6] == [3, "Player 3", "1/2", "+", "*", 1]
    assert cells(path, "Live standings")[3][:3] == [1, "Player 1", 4]


def test_other_settings_than_the_formulas_are_warned_of(cli, new):
    assert (
        "Crosstable!H4: This formula ranks with tiebreaks=DE, WIN, SB"
        in cli("rank", new("--players", 4), "--tiebreaks", "SB").err
    )


@needs_libreoffice
def test_we_work_out_the_mirror_formulas_as_a_spreadsheet_does(cli, tmp_path):
    plan, path = Plan(5), tmp_path / "typed.xlsx"
    book = draw(plan)
    for (a, b), value in zip(
        combinations(range(5), 2), ["1", "0", "½", "+", "-", "0F", 1, 0, 0.5, None], strict=True
    ):
        book.worksheets[0][plan.cell(a, b)] = value
    book.save(path)
    (by_calc,) = convert([path], "xlsx", tmp_path / "calc")
    cli("recalc", path)
    assert [row[:7] for row in cells(by_calc, "Crosstable")[4:7]] == [
        row[:7] for row in cells(path, "Crosstable")[4:7]
    ]
    assert cells(by_calc, "Pairings") == cells(path, "Pairings")


def test_it_overwrites_nothing_and_refuses_what_cannot_work(cli, new, tmp_path):
    assert "exists already" in cli("new", new("--players", 4), "--players", 6).err
    assert "BWG needs the colour" in cli("new", tmp_path / "b.xlsx", "--players", 6, "--tiebreaks", "BWG").err
    assert cli("new", tmp_path / "b.xlsx", "--players", 1).status == 2


def test_berger_tables():
    assert berger.pairings(6)[:3] == [
        [(1, 6), (2, 5), (3, 4)],
        [(6, 4), (5, 3), (1, 2)],
        [(2, 6), (3, 1), (4, 5)],
    ]
    for size in range(6, 21, 2):
        rounds = berger.pairings(size, double=True)
        assert len({pair for boards in rounds for pair in boards}) == size * (size - 1)
        for player in range(1, size + 1):
            colours = [pair.index(player) for boards in rounds for pair in boards if player in pair]
            assert len(colours) == len(rounds)
            assert max(len(list(run)) for _, run in groupby(colours)) <= 2
