"""The line that says what was read, and the cap on warnings. The players are made up."""

from support.events import grid, rounds
from support.files import cells, write_xlsx

from xl_tiebreak.model.problems import capped, problem

SWISS = rounds("Ada 2w1 3b+ -½\nBen 1b0 -1 3w0\nCem -1 1w- 2b1")


def test_every_form_of_the_standings_says_what_was_read(cli, tmp_path):
    source = write_xlsx(tmp_path / "in.xlsx", Open=SWISS)
    line = "Read: 3 players, 3 rounds, 2 games, 3 byes, 1 forfeit."
    assert line in cli("rank", source, "-o", tmp_path / "out.xlsx").out
    assert [line] in cells(tmp_path / "out.xlsx", "Standings")
    (record,) = cli("rank", source, "--format", "json").records
    assert record["read"] == {"players": 3, "rounds": 3, "games": 2, "byes": 3, "forfeits": 1}
    turkish = cli("rank", source, "--lang", "tr", "--round", 1).out
    assert "Tabloda 3 oyuncu, 1 tur, 1 maç, 1 bay, 0 hükmen sonuç var." in turkish


def test_a_grid_has_no_rounds_and_teams_play_matches(cli, tmp_path):
    source = write_xlsx(tmp_path / "in.xlsx", League=grid("Ants * 2½ 3\nBees 1½ * 2\nCats 1 2 *"))
    assert "Read: 3 teams, 3 matches, 0 byes, 0 forfeits." in cli("rank", source, "--teams").out


def test_a_forfeit_that_names_no_opponent_counts_once(cli, tmp_path):
    source = write_xlsx(tmp_path / "in.xlsx", Open=rounds("Ada W2 X\nBen L1 W3\nCem B L2"))
    assert cli("rank", source, "--format", "json").records[0]["read"]["forfeits"] == 1


def test_many_warnings_of_one_kind_are_summed_up_and_hide_no_other():
    many = [problem("name-missing", f"B{row}") for row in range(1, 501)]
    shown = capped([*many, problem("row-skipped", "B600")])
    assert [warning.cell for warning in shown[:10]] == [f"B{row}" for row in range(1, 11)]
    assert [warning.code for warning in shown[10:]] == ["row-skipped", "more-warnings"]
    assert shown[-1].text().startswith("490 more warnings of the same kinds: B11, B12")
