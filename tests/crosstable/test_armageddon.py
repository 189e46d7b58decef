"""Scoring with four figures. The players are made up."""

import json

import pytest

from xl_tiebreak import InputError, rank
from xl_tiebreak.cli import main
from xl_tiebreak.options.parsing import from_mapping

SCORING = "3-1.5-1-0"
ROUNDS = (
    "No;Name;1.Rd;2.Rd;3.Rd\n1;Ada;2w1½;3b0;4w3\n2;Ben;1b1;4w3;3b1½\n3;Cem;4w1;1w3;2w1\n4;Dia;3b1½;2b0;1b0"
)
GRID = "No;Name;1;2;3;4\n1;Ada;*;1½;0;3\n2;Ben;1;*;1.5;3\n3;Cem;3;1;*;1\n4;Dia;0;0;1,5;*"
GAMES = (
    "Round;White;Black;Result\n1;Ada;Ben;1½-1\n1;Cem;Dia;1-1.5\n2;Cem;Ada;3-0\n2;Ben;Dia;3-0\n"
    "3;Ada;Dia;3-0\n3;Cem;Ben;1 - 1½"
)
DOUBLE = "No;Name;1;2;3\n1;Ada;*;1½ 3;1 1½\n2;Ben;1 0;*;3 3\n3;Cem;1½ 1;0 0;*"
TIED = "No;Name;1;2;3;4\n1;Ada;*;1;1½;3\n2;Ben;1½;*;3;1\n3;Cem;1;0;*;3\n4;Dia;0;1½;0;*"
POINTS = {"Ben": 5.5, "Cem": 5, "Ada": 4.5, "Dia": 1.5}


def cells(table):
    return [line.split(";") for line in table.split("\n")]


def points(table, **options):
    return {row.name: row.points for row in rank(cells(table), **options)}


def refusal(table, **options):
    with pytest.raises(InputError) as caught:
        rank(cells(table), **options)
    return caught.value.problems[0]


def run(tmp_path, capsys, table, *flags):
    path = tmp_path / "event.csv"
    path.write_text(table, encoding="utf-8")
    assert main(["rank", str(path), "--scoring", SCORING, *flags]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("table", [ROUNDS, GRID, GAMES])
def test_each_layout_is_scored_as_written(table):
    assert points(table, scoring=SCORING) == POINTS
    assert not rank(cells(table), scoring=SCORING).warnings


def test_a_double_grid_has_two_games_in_a_cell():
    assert points(DOUBLE, scoring=SCORING) == {"Ada": 7, "Ben": 7, "Cem": 2.5}


def test_an_empty_triangle_follows_from_the_other():
    table = "No;Name;1;2;3;4\n1;Ada;*;1½;0;3\n2;Ben;;*;1.5;3\n3;Cem;;;*;1\n4;Dia;;;;*"
    assert points(table, scoring=SCORING) == POINTS


@pytest.mark.parametrize("table", [ROUNDS, GRID, GAMES, DOUBLE])
@pytest.mark.parametrize("options", [{}, {"scoring": "3-1-0"}, {"scoring": "3-2-1-0"}])
def test_the_scoring_is_suggested(table, options):
    found = refusal(table, **options)
    assert found.code == "armageddon-suggested"
    assert "scoring=3-1½-1-0" in found.text("en")


@pytest.mark.parametrize("draw", ["½-½", "1-1", "1½-1½", "draw"])
def test_a_draw_without_an_armageddon_winner_is_refused(draw):
    found = refusal(GAMES.replace("1½-1", draw), scoring=SCORING)
    assert (found.code, found.cell) == ("armageddon-missing", "D2")


def test_a_win_against_an_armageddon_loss_is_refused():
    assert refusal(GAMES.replace("1½-1", "3-1"), scoring=SCORING).code == "contradiction"


def test_three_two_one_nil_is_not_taken_for_three_boards():
    table = GRID.replace("1½", "2").replace("1.5", "2").replace("1,5", "2")
    assert points(table, scoring="3-2-1-0") == {"Ben": 6, "Cem": 5, "Ada": 5, "Dia": 2}
    assert refusal(table, scoring="3-2-1-0", teams="yes").code == "armageddon-teams"


def test_byes_and_forfeits():
    table = "No;Name;1.Rd;2.Rd;3.Rd\n1;Ada;2w1½;3b+;-½\n2;Ben;1b1;-3;3w3\n3;Cem;-1;1w-;2b0"
    assert points(table, scoring=SCORING) == {"Ben": 7, "Ada": 5.5, "Cem": 1}
    (warning,) = rank(cells(table), scoring=SCORING).warnings
    assert "The bye of Cem" in str(warning)


def test_wins_are_those_of_the_first_game_and_sonneborn_berger_takes_the_points(tmp_path, capsys):
    flags = "--tiebreaks", "WIN,WON,STD,SB", "--record", "--format", "json"
    text = run(tmp_path, capsys, ROUNDS, *flags)
    assert '"3-1½-1-0"' in json.dumps(json.loads(text), ensure_ascii=False)
    assert '"drawn": 2' in text
    ben = rank(cells(ROUNDS), "WIN,WON,STD,SB", scoring=SCORING)[0]
    assert list(ben.values) == [1, 1, 2, 1 * 4.5 + 3 * 1.5 + 1.5 * 5]


def test_the_armageddon_game_decides_a_direct_encounter(tmp_path, capsys):
    text = run(tmp_path, capsys, TIED, "--tiebreaks", "DE")
    assert "Won the Armageddon game against Ada." in text
    assert "Lost the Armageddon game to Ben." in text


def test_a_missing_game_may_still_bring_a_full_win():
    # Ada has 3 among the three on 4 points. Ben and Cem have not met, and either could reach 4.
    table = (
        "No;Name;1.Rd;2.Rd;3.Rd\n1;Ada;2w1½;3b1½;4w1\n2;Ben;1b1;5w3;6b0\n3;Cem;6w3;1w1;5b0\n"
        "4;Dia;5w0;6b0;1b1½\n5;Efe;4b3;2b0;3w3\n6;Fay;3b0;4w3;2w3"
    )
    ranks = {row.name: row.rank for row in rank(cells(table), "DE", scoring=SCORING)}
    assert ranks["Ada"] == ranks["Ben"] == ranks["Cem"] == 3


@pytest.mark.parametrize("name", ["Points", "Matchpoints"])
@pytest.mark.parametrize("loss", [", 0 for losses", ""])
def test_a_legend_states_the_scoring(name, loss):
    legend = f"Tie Break1: {name} (3 for wins, 1.5 for Armageddon wins, 1 for Armageddon losses{loss})"
    assert points(f"{ROUNDS}\n\n{legend}\nTie Break2: Direct Encounter") == POINTS


@pytest.mark.parametrize("table", [ROUNDS, GRID, GAMES, DOUBLE])
def test_the_clean_crosstable_reads_back_the_same(tmp_path, capsys, table):
    before = run(tmp_path, capsys, table, "--format", "csv")
    clean = str(tmp_path / "clean.xlsx")
    run(tmp_path, capsys, table, "-o", clean)
    assert main(["rank", clean, "--format", "csv"]) == 0
    assert capsys.readouterr().out == before


def test_a_new_workbook_refuses_it(tmp_path, capsys):
    assert main(["new", str(tmp_path / "new.xlsx"), "--players", "4", "--scoring", SCORING]) != 0
    assert "cannot hold Armageddon results" in capsys.readouterr().err


@pytest.mark.parametrize("typed", [SCORING, "3-1,5-1-0", "3/1½/1/0", (3, 1.5, 1, 0)])
def test_four_figures_are_typed_as_three_are(typed):
    assert from_mapping({"scoring": typed}).as_text() == {"scoring": "3-1½-1-0"}


@pytest.mark.parametrize(
    "options", [{"scoring": "3-1-1.5-0"}, {"scoring": "3-1-1-0"}, {"match-scoring": SCORING}]
)
def test_four_figures_must_fall_and_are_not_for_matches(options):
    with pytest.raises(InputError):
        from_mapping(options)
