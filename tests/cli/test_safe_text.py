"""What a name may hold, and what of that reaches a terminal or a cell."""

import json

import pytest
from support import events
from support.files import cells, write_xlsx

from xl_tiebreak.report.cell_text import length

MARKS = "\x1b\x07\x7f\x9b\u061c\u200f\u202e\u2066\u2069"


@pytest.mark.parametrize("form", ["table", "csv", "json"])
def test_controls_and_direction_marks_are_not_printed(cli, tmp_path, form):
    rows = events.grid("Ada * 0\nBen 1 *")
    rows[2][1] = f"\u202e=Ben{MARKS}Işık"
    done = cli("rank", write_xlsx(tmp_path / "a.xlsx", **{"U\u202e8": rows}), "--format", form)
    shown = json.dumps(done.records, ensure_ascii=False) if form == "json" else done.out
    assert "Işık" in shown
    assert not set(MARKS) & set(shown + done.err) and "\\u" not in shown
    assert form != "csv" or "'=Ben" in shown


def test_a_cell_is_cut_between_characters(cli, tmp_path):
    source = tmp_path / "a.csv"
    source.write_text(f"No,Name,1,2\n1,Ada{'😀' * 20_000},*,1\n2,Ben,0,*\n", encoding="utf-8")
    assert cli("rank", source, "-o", tmp_path / "a.xlsx").status == 0
    texts = [value for row in cells(tmp_path / "a.xlsx", "Standings") for value in row]
    longest = max(map(str, texts), key=len)
    assert 30_000 < length(longest) <= 32_767 and longest.endswith("😀…")
