"""Excel's "Strict Open XML" format, which has namespaces of its own."""

import xlsxwriter
from support import events
from support.files import parts, repack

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
    path = tmp_path / "a.xlsx"
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(events.grid("Ada * 0\nBen 1 *")):
            sheet.write_row(number, 0, row)
    repack(path, make_strict)
    assert cli("rank", path, "-o", path).status == 0
    assert open_book(path.read_bytes()).sheet("Standings").rows[3][:2] == (1, "Ben")
    assert [name for name, data in parts(path).items() if any(usual in data for usual in NAMESPACES)] == []
    assert cli("recalc", path).out.endswith("no change\n")
