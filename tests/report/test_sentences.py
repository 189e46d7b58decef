"""The sentences, against figures worked out by hand. All players are made up."""

from xl_tiebreak.cells.sheet import sheet_of
from xl_tiebreak.crosstable.reader import read_one
from xl_tiebreak.options.parsing import from_mapping
from xl_tiebreak.report import sentences
from xl_tiebreak.report.view import View
from xl_tiebreak.standings.ranked import work_out

NAMES = {"A": "Ada", "B": "Ben", "C": "Cem", "D": "Dia", "E": "Eli"}
RESULTS = {">": ("1-0", 2, 0), "=": ("½-½", 1, 1)}


def tied(games, tiebreaks="DE"):
    """A Swiss with games such as `A>B B=C`. Draws with outsiders bring all these players to 4 points."""
    rows = []
    half_points = dict.fromkeys(sorted(set(games) & set(NAMES)), 0)
    for white, sign, black in games.split():
        result, for_white, for_black = RESULTS[sign]
        rows.append([NAMES[white], NAMES[black], result])
        half_points[white] += for_white
        half_points[black] += for_black
    outsiders = ["Kaya", "Lund", "Moss", "Nash", "Ortiz", "Pike", "Quinn", "Roth"]
    draws = [[NAMES[p], other, "½-½"] for p, scored in half_points.items() for other in outsiders[scored:]]
    settings = from_mapping({"tiebreaks": tiebreaks, "system": "swiss"})
    table = read_one(sheet_of([["White", "Black", "Result"], *rows, *draws]), settings)
    return View(work_out(table, settings))


def outcomes(view):
    """The sentences under each mini-table of the leading group."""
    step = view.ranking.steps[0]
    return [sentences.outcome(view, step, table) for table in step.tables]


def reasons(view, lines):
    return [sentences.decided_by(view, line)[0] for line in range(lines)]


def explained(view, name):
    return sentences.explain(view, [player.name for player in view.players].index(name))


def test_6_2_gives_the_order_with_each_separate_score():
    view = tied("A=B B>C A=C")  # Ben ½ + 1, Ada ½ + ½, Cem 0 + ½.
    assert outcomes(view) == [
        ["Their games against each other give this order: Ben (1½), then Ada (1), then Cem (½)."]
    ]
    assert reasons(view, 3) == [
        "Direct Encounter: 1½, ahead of Ada with 1",
        "Direct Encounter: 1, behind Ben with 1½",
        "Direct Encounter: ½, behind Ada with 1",
    ]


def test_6_2_starts_again_for_each_level_subset():
    view = tied("B>A A>C A>D B>C D>B C>D")  # Ada and Ben have 2, Cem and Dia 1. Ben beat Ada, Cem beat Dia.
    assert outcomes(view) == [
        [
            "Their games against each other give this order: Ben and Ada (2 each), then Cem and Dia (1 each).",
            "Ben and Ada start again with a new table.",
            "Cem and Dia start again with a new table.",
        ],
        ["Their games against each other give this order: Ben (1), then Ada (0)."],
        ["Their games against each other give this order: Cem (1), then Dia (0)."],
    ]
    # Ada lost her place above Ben in the second table, and won the one above Cem in the first.
    assert explained(view, "Ada")[-2:] == [
        "Direct Encounter: 0, behind Ben with 1.",
        "Direct Encounter: 2, ahead of Cem with 1.",
    ]


def test_6_3_names_the_bounds_of_each_certain_place():
    # Ada has 3½ and Ben 3, from all four games. Cem has 1 and can reach 2. Dia can reach 1½, and Eli has 1.
    view = tied("A>B A>C A>D A=E B>C B>D B>E C>E D=E")
    assert outcomes(view)[0] == [
        "Ada has at least 3½ and nobody below can pass 3, so takes place 1.",
        "Ben has at least 3 and nobody below can pass 2, so takes place 2.",
        "Cem has 1 for certain, but Dia could reach 1½ with the missing games.",
        "Cem, Dia and Eli start again with a new table.",
    ]


def test_6_3_compares_a_lowest_score_with_a_highest():
    # Ada has 3 and a game missing. The others have 1½, and Eli could reach 2½ by beating her.
    view = tied("A>B A>C A>D B=C B=D B=E C=D C=E D=E")
    assert outcomes(view)[0][0] == "Ada has at least 3 and nobody below can pass 2½, so takes place 1."
    assert reasons(view, 1)[0].startswith("Direct Encounter: at least 3, ahead of ")
    assert reasons(tied("A>B A>C"), 1) == ["Direct Encounter: 2, ahead of Ben with at most 1"]


def test_6_3_names_the_rival_who_could_reach_most_not_the_one_who_has_most():
    view = tied("A>B A>C B>C B=D")  # Ada 2 to 3, Ben 1½, Cem 0 to 1, Dia ½ to 2½.
    (found,) = outcomes(view)
    assert found[:2] == [
        "Ada has 2 for certain, but Dia could reach 2½ with the missing games.",
        "Nobody is sure to be alone at the top, so Direct Encounter decides nothing.",
    ]


def test_a_possible_tie_for_the_top_is_not_certain():
    (found,) = outcomes(tied("A>B A=C", "DE, WIN"))  # Ada has 1½, and Cem would too by beating Ben.
    assert found[0] == "Ada has 1½ for certain, but Cem could reach 1½ with the missing games."
    assert "Number of wins" in found[-1]


def test_those_who_never_met_share_the_place_below_the_certain_one():
    view = tied("A>B A>C")
    none_met, shared = outcomes(view)[1]
    assert none_met == "No game between them counts, so Direct Encounter decides nothing."
    assert "place 2" in shared
    assert explained(view, "Cem")[0] == "Cem shares place 2 with 4 points."
    assert "Still level with Ben after every tie-break." in explained(view, "Cem")


def test_a_cycle_decides_nothing():
    view = tied("A>B B>C C>A")
    ((equal, shared),) = outcomes(view)
    assert equal == "Each scored 1 against the others, so Direct Encounter decides nothing."
    assert "place 1" in shared
    assert reasons(view, 3) == [view.words("shared")] * 3


def test_a_tiebreak_with_values_lists_them():
    found = explained(tied("A>B A>C B>C", "WIN"), "Ben")
    assert found[0] == "Ben is in place 2 with 4 points."
    assert found[2:] == [
        "Number of wins: Ada (2), then Ben (1), then Cem (0).",
        "Number of wins: 1, behind Ada with 2.",
        "Number of wins: 1, ahead of Cem with 0.",
    ]
