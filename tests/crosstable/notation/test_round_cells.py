"""Each notation is held to its own example, and a new one needs nothing but its entry."""

import pytest

from xl_tiebreak import InputError, rank
from xl_tiebreak.crosstable.notation import round_cells
from xl_tiebreak.crosstable.notation.round_cells import NOTATIONS, Notation, read_cell
from xl_tiebreak.crosstable.notation.round_columns import Reader


@pytest.mark.parametrize("notation", NOTATIONS, ids=lambda notation: notation.example)
def test_a_notation_reads_its_example(notation):
    cell = read_cell(notation.example, notation)
    assert cell.opponent == 12
    assert Reader(notation, otherwise=pytest.fail).column([notation.example]) == ([12], [cell.mark])


@pytest.mark.parametrize("header", [[], [["No", "Name", 1, 2]], [["No", "Name", "R1", "R2"]]])
def test_a_new_notation_is_one_entry(header, monkeypatch):
    rows = [
        *header,
        [1, "Ada", "0 vs 3 (w)", "½ vs 4 (b)"],
        [2, "Bora", "1 vs 4 (w)", "0 vs 3 (b)"],
        [3, "Cem", "1 vs 1 (b)", "1 vs 2 (w)"],
        [4, "Defne", "0 vs 2 (b)", "½ vs 1 (w)"],
    ]
    with pytest.raises(InputError):
        rank(rows, "BH")
    new = Notation("1 vs 12 (w)", r"(?P<result>SCORE|[-+]) vs OPPONENT \(COLOUR\)")
    monkeypatch.setattr(round_cells, "NOTATIONS", (*NOTATIONS, new))
    assert [row.name for row in rank(rows, "BH")] == ["Cem", "Bora", "Ada", "Defne"]
