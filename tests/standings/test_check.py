import pytest
from support import events
from support.files import write_xlsx

from xl_tiebreak import InputError, rank
from xl_tiebreak.functions import tb_check

EVENT = events.swiss(11, 24, 6, unplayed=0.12)
LEGEND = {
    "DE": "Direct Encounter (DE)",
    "BH/C1": "Buchholz Tie-Break Variable (2026) (Gamepoints, Cut1)",
    "BH/M1": "Buchholz Tie-Break Variable (2026) (Gamepoints, Median1)",
    "BH": "Buchholz Tie-Breaks (variabel with parameter)",
    "SB": "Sonneborn-Berger-Tie-Break variable",
    "WIN": "Number of wins including byes (WIN) (Gamepoints, Forfeited games count)",
    "BWG": "Number of games won with black (BWG)",
    "KS": 'Koya System (KS) (Gamepoints/Limit 50")',
}


def published(codes, legend=None, label="Tie Break", **options):
    """The event as Chess-Results prints it, with TB1 for the points."""
    rows = [row[:-1] for row in events.as_rounds(EVENT)]
    rows[0] += ["Rk.", *(f"TB{n}" for n in range(1, len(codes) + 2))]
    for line in rank(rows, codes, **options):
        rows[line.number] += [
            line.rank,
            *(str(value).replace(".", ",") for value in (line.points, *line.values)),
        ]
    lines = ["points (game-points)", *(legend or map(LEGEND.get, codes))]
    return [*rows, ["Annotation:"], *([f"{label}{n}: {words}"] for n, words in enumerate(lines, 1))]


def found(rows, label, options=None):
    return [f"{cell}: {words}" for kind, cell, words in tb_check(rows, options) if kind == label]


@pytest.mark.parametrize("label", ["Tie Break", "Eşitlik Bozma", "Desempate "])
def test_the_legend_gives_the_list(label):
    codes = ["DE", "BH/C1", "BH/M1", "SB", "WIN", "BWG", "KS"]
    rows = published(codes, label=label)
    assert rank(rows).tiebreaks == codes
    assert rank(rows, "WIN").tiebreaks == ["WIN"]
    assert found(rows, "Result") == [": No difference found."]


def test_a_hidden_cut_is_inferred_aloud_or_not_at_all():
    rows = published(["BH/C1", "BH"], [LEGEND["BH"]] * 2)
    assert rank(rows).tiebreaks == ["BH/C1", "BH"]
    assert "A28: The legend does not say which form" in rank(rows).warnings[0]
    rows = published(["WIN", "SB"], [LEGEND["WIN"], LEGEND["BH"]])
    assert rank(rows).tiebreaks == ["WIN"]
    assert "The list stops before it" in rank(rows).warnings[0]


def test_a_legend_that_we_cannot_follow_is_never_skipped_silently():
    assert (
        "Recursive Ratingperformance"
        in rank(published(["WIN", "SB"], [LEGEND["WIN"], "Recursive Ratingperformance"])).warnings[0]
    )
    with pytest.raises(InputError, match="the list must be stated"):
        rank(published(["SB"], ["Koya System (KS) (Gamepoints/Limit 40)"]))


def test_the_legends_year_and_the_start_date_set_the_edition():
    old = "Buchholz Tie-Break Variable (2023) (Gamepoints)"
    rows = published(["BH"], [old], rules=2024)
    assert (found(rows, "Rules"), found(rows, "Difference")) == ([": 2024"], [])
    assert rank(published(["BH/C1", "BH"], [LEGEND["BH/C1"], old])).tiebreaks == ["BH/C1", "BH/V2024"]
    assert found([["Date : 2025/05/01 to 2025/05/04"], *events.as_rounds(EVENT)], "Rules") == [": 2024"]


def test_each_difference_has_its_player_cell_figures_and_effect():
    rows = published(["BH/C1", "SB"])
    line = next(
        a
        for a, b in zip(rank(rows), rank(rows)[1:], strict=False)
        if a.points == b.points and a.values[0] > b.values[0]
    )
    rows[line.number][-2], rows[line.number][-1] = 0, 99
    assert found(rows, "Difference") == [
        f"L{line.number + 1}: {line.name}: BH/C1 is 0 in the table, and {line.values[0]} by our calculation. "
        "This changes a place.",
        f"M{line.number + 1}: {line.name}: SB is 99 in the table, and {line.values[1]} by our calculation. "
        "This changes no place.",
    ]


def test_the_other_edition_is_named_when_it_explains_the_differences():
    notes = found(published(["BH/C1", "SB"], rules=2024), "Note")
    assert notes[0].endswith("paste it as tiebreaks: BH/C1/V2024, SB/V2024")
    assert notes[-1] == ": The other edition of the rules explains all of these differences: try rules=2024."


@pytest.mark.parametrize(
    ("printed", "differences"),
    [([0, 1, 0.5, 0.5], 0), ([2, 1, 0, 0], 0), ([0, 0, 0, 0], 1), ([1, 0, 1, 0], 3)],
)
def test_direct_encounter_is_compared_by_order_only(printed, differences):
    rows = events.grid("Ada * 0 1 1\nBen 1 * ½ ½\nCem 0 ½ * ½\nDia 0 ½ ½ *")
    assert (
        len(found([[*row, value] for row, value in zip(rows, ["Res.", *printed], strict=True)], "Difference"))
        == differences
    )


def test_exit_statuses(cli, tmp_path):
    rows = published(["BH/C1", "SB"])
    done = cli("check", write_xlsx(tmp_path / "a.xlsx", Open=rows))
    assert done.status == 0
    assert "TB1, TB2 = BH/C1, TB3 = SB, Rk." in done.out
    rows[1][-3], rows[2][-4] = 9, 99
    done = cli("check", write_xlsx(tmp_path / "a.xlsx", Open=rows))
    assert done.status == 1
    assert "has 9 points here" in done.out and "the rank is 99 in the table" in done.out
    assert cli("rank", tmp_path / "a.xlsx").status == 2
    rows[1][3] = "?!"
    assert cli("check", write_xlsx(tmp_path / "a.xlsx", Open=rows)).status == 2


def test_a_legend_that_asks_a_grid_for_colours():
    rows = [
        *events.as_grid(events.round_robin(1)),
        ["Tie Break1: " + LEGEND["WIN"]],
        ["Tie Break2: " + LEGEND["BWG"]],
    ]
    with pytest.raises(InputError, match=r"BWG needs the colour.*\n.*The list was taken from here"):
        rank(rows)
    assert found(rows, "Tie-breaks") == [": WIN"]


@pytest.mark.parametrize(
    ("printed", "wrong_cells"),
    [
        ([3.25, 1.25, 1.25, 1.25], []),
        ([3.26, 1.25, 1.24, 1.25], ["G2", "G4"]),
        ([3.3, 1.2, 1.3, 1.3], []),
        ([3.4, 1.3, 1.1, 1.3], ["G2", "G4"]),
        ([3.3, 1.25, 1.25, 1.25], ["G2"]),
    ],
    ids=["exact", "a hundredth off", "rounded to tenths", "a tenth off", "one rounded among hundredths"],
)
def test_a_printed_value_may_be_off_by_its_rounding_and_no_more(printed, wrong_cells):
    """Sonneborn-Berger is 3.25 for Ada and 1.25 for the others."""
    header, *players = events.grid("Ada * 1 1 ½\nBen 0 * ½ 1\nCem 0 ½ * 1\nDua ½ 0 0 *")
    rows = [[*header, "SB"], *([*row, value] for row, value in zip(players, printed, strict=True))]
    assert sorted(line.partition(":")[0] for line in found(rows, "Difference")) == wrong_cells
