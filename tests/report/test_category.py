"""The option `only`, on made-up players."""

import csv
import json

import openpyxl
import pytest

import xl_tiebreak
from xl_tiebreak.cli import main
from xl_tiebreak.functions import tb_rank, tb_standings, tb_value

# Ada and Ben have 2 points, and Ada won their game. Dia has 1½ and Cem ½.
GRID = [
    ["No.", "Name", "Sex", "Born", 1, 2, 3, 4],
    [1, "Ada", "F", 2011, "*", 1, 1, 0],
    [2, "Ben", "M", 2014, 0, "*", 1, 1],
    [3, "Cem", "M", 2015, 0, 0, "*", 0.5],
    [4, "Dia", "F", 2013, 1, 0, 0.5, "*"],
]


@pytest.fixture
def event(tmp_path):
    with open(tmp_path / "event.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(GRID)
    return file.name


def test_own_places_stand_beside_the_overall_ones_and_no_reason_names_an_outsider():
    assert tb_standings(GRID, "DE", "only=Sex=M") == [
        ["Rank (DE) – Sex=M", "Name", "Overall", "Points", "DE", "Decided by"],
        [1, "Ben", 2, 2, 2, "Points"],
        [2, "Cem", 4, 0.5, 0, "Points"],
    ]


def test_a_rank_is_shared_only_among_those_listed():
    assert tb_standings(GRID, "WIN", "only=Sex=F")[1][-1] == "Points"
    shared = tb_standings(GRID, "WIN", "only=Born<2015")[1:]
    assert [(row[0], row[-1].startswith("Shared")) for row in shared] == [(1, True), (1, True), (3, False)]


def test_the_reason_skips_a_neighbour_who_is_not_listed():
    rows = [
        ["No.", "Name", "Sex", "Rtg", 1, 2, 3],
        [1, "Ada", "F", 1500, "*", 1, 0],
        [2, "Ben", "M", 1400, 0, "*", 1],
        [3, "Dia", "F", 1300, 1, 0, "*"],
    ]
    _, ada, dia = tb_standings(rows, "RTNG", "only=Sex=F")
    assert ada[-1].startswith("Ahead of Dia") and ada[-1].endswith("1500 to 1300.")
    assert dia[-1].startswith("Behind Ada")


def test_the_columns_beside_the_table():
    assert tb_rank(GRID, "DE", "only=Sex=F")[1:] == [[1], [""], [""], [2]]
    assert tb_value(GRID, "SB", None, "only=Sex=F")[1:] == tb_value(GRID, "SB")[1:]


def test_python():
    found = xl_tiebreak.rank(GRID, only="Born>=2013")
    assert [(row.rank, row.name) for row in found] == [(1, "Ben"), (2, "Dia"), (3, "Cem")]
    assert found.overall == [2, 3, 4]


def test_json_prints_no_year_of_birth(event, capsys):
    assert main(["rank", event, "--only", "Born>2012", "--format", "json"]) == 0
    printed = capsys.readouterr().out
    assert [(row["rank"], row["overall"]) for row in json.loads(printed)["standings"]] == [
        (1, 2),
        (2, 3),
        (3, 4),
    ]
    assert "2014" not in printed


@pytest.mark.parametrize(("condition", "names"), [("Sex=M", ["Ben", "Cem"]), ("Born>2020", [])])
def test_the_sheet(event, tmp_path, condition, names):
    assert main(["rank", event, "--only", condition, "-o", str(tmp_path / "out.xlsx")]) == 0
    rows = list(openpyxl.load_workbook(tmp_path / "out.xlsx")["Standings"].values)
    assert [row[1] for row in rows if isinstance(row[0], int)] == names
    assert f"Only {condition}: {len(names)} of 4." in [row[0] for row in rows]
