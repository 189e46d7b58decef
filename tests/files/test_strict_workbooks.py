"""Excel's "Strict Open XML" format, which has namespaces of its own."""

from support import events
from support.files import parts, repack, write_xlsx

from xl_tiebreak.files.sources import open_book

USUAL, STRICT = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
NAMESPACES = {
    USUAL + b"spreadsheetml/2006/main": STRICT + b"spreadsheetml/main",
    USUAL + b"officeDocument/2006/relationships": STRICT + b"officeDocument/relationships",
}


def make_strict(content):
    for name in content:
        for usual, strict in NAMESPACES.items():
            content[name] = content[name].replace(usual, strict)


def test_a_strict_workbook_is_ranked_and_stays_strict(cli, tmp_path):
    path = write_xlsx(tmp_path / "a.xlsx", Sheet1=events.grid("Ada * 0\nBen 1 *"))
    repack(path, make_strict)
    assert cli("rank", path, "-o", path).status == 0
    assert open_book(path.read_bytes()).sheet("Standings").rows[3][:2] == (1, "Ben")
    assert [name for name, data in parts(path).items() if any(usual in data for usual in NAMESPACES)] == []
    assert cli("recalc", path).out.endswith("no change\n")
