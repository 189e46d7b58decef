from support.events import grid
from support.fake_excel import Book

from xl_tiebreak.excel import macros

OPEN = grid("Ada * 0 1 1\nBen 1 * ½ ½\n=1+1 0 ½ * ½\n@Dia 0 ½ ½ *")
JUNIORS = grid("Eli * 1\nFay 0 *")


def written(book):
    macros.press("write", book)
    return [row[:2] for row in book.sheets["Standings"].rows() if row and isinstance(row[0], int)]


def test_it_writes_both_sheets_and_keeps_text_as_text():
    book = Book(Open=OPEN)
    assert written(book) == [[1, "Ben"], [2, "Ada"], [3, "=1+1"], [3, "@Dia"]]
    assert [sheet.name for sheet in book.sheets] == ["Open", "Standings", "Mini-tables"]
    assert ["Table 1. Article 6.2: all have met."] in book.sheets["Mini-tables"].rows()
    assert (book.alerts, book.active) == ([], "Standings")
    assert not [entry for entry in book.log if entry[0].startswith("Open") and entry[1] != "options"]
    standings = book.sheets["Standings"].api
    assert standings.PageSetup.FitToPagesWide == 1
    assert standings.Hyperlinks.Add.call_args_list[0].kwargs["SubAddress"] == "'Mini-tables'!A4"


def test_a_second_run_refills_the_same_sheets():
    book = Book(Open=OPEN)
    written(book)
    sheets = list(book.sheets)
    book.sheets["Open"].values.update({(1, 3): 1, (2, 2): 0})
    assert written(book)[0] == [1, "Ada"]
    assert list(book.sheets) == sheets


def test_a_users_sheet_of_the_same_name_is_left_alone():
    book = Book(Open=OPEN, standings=[["mine"]])
    macros.press("write", book)
    assert book.sheets["standings"].rows() == [["mine"]]
    assert book.sheets["Standings TB"].rows()[1] == ["Standings"]


def test_a_selection_picks_its_whole_table():
    book = Book(Open=OPEN, Juniors=JUNIORS)
    assert len(written(book)) == 6
    book.selection = book.sheets["Open"].range("A1:D3")
    assert len(written(book)) == 4


def test_cells_that_our_formulas_filled_are_not_read():
    book = Book(Open=[*OPEN, [], *JUNIORS])
    book.sheets["Open"].formulas[6, 0] = "=TB_MINITABLE(A1:F5,1)"
    book.sheets["Open"].spills["A7"] = "A7:D9"
    assert len(written(book)) == 4


def test_formulas_on_other_settings_are_warned_of():
    book = Book(Open=OPEN, Settings=[["tiebreaks", "DE/P"]])
    book.sheets["Open"].formulas[0, 7] = "=TB_RANK(A1:F5)"
    written(book)
    assert "Open!H1: This formula ranks with tiebreaks=DE, but" in book.alerts[0][1]


def test_bad_input_is_shown_and_nothing_is_written():
    book = Book(Open=grid("Ada * 1\nBen 1 *"), Ayarlar=[["dil", "tr"]])
    macros.press("write", book)
    assert book.alerts[0][0] == "critical"
    assert book.alerts[0][1].startswith("Open!D2: Ada için 1")
    assert len(book.sheets) == 2


def test_formatting_that_excel_rejects_loses_no_value():
    book = Book(Open=OPEN)
    written(book)
    book.sheets["Standings"].api.ResetAllPageBreaks.side_effect = OSError("no printer")
    assert len(written(book)) == 4
    assert "did not accept some of the formatting" in book.alerts[0][1]


def pressed(book, button):
    macros.press(button, book)
    return book.alerts.pop()[1]


def test_check_table_and_help():
    assert "Layout: grid" in pressed(Book(Open=OPEN), "check")
    assert "TB_MINITABLE" in pressed(Book(Open=OPEN), "help")


def test_explain_selected_player():
    book = Book(Juniors=JUNIORS, Open=OPEN)
    written(book)
    for sheet, cell, expected in [
        ("Open", "D2", "Ada is in place 2"),
        ("Standings", "A5", "Eli is in place 1"),
        ("Open", "A1", "Select a cell"),
    ]:
        book.selection = book.sheets[sheet].range(cell)
        assert pressed(book, "explain").startswith(expected)


def test_new_crosstable_opens_a_new_file(tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    book = Book(Open=OPEN)
    for _ in range(2):
        macros.press("new 6 0 1 0", book)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["Crosstable 1.xlsx", "Crosstable 2.xlsx"]
    book.app.books.open.assert_called_with(str(tmp_path / "Crosstable 2.xlsx"))
    assert "takes 2 to 60 players" in pressed(book, "new 1 0 0 0")


def test_repair_formulas():
    book = Book(Open=OPEN)
    sheet, foreign = book.sheets["Open"], "'C:\\Users\\O''Hara\\XLSTART\\xl_tiebreak.xlam'!"
    kept = {
        (8, 0): f'="{foreign}TB_RANK("',
        (9, 0): "='C:\\other.xlsx'!MY_TB_RANK(A1)",
        (10, 0): "=TB_RANK(A1:F5)",
    }
    sheet.formulas = {(0, 7): f"=INDEX({foreign}TB_RANK(A1:F5),2)", (0, 8): "=_xludf.tb_check(A1:F5)", **kept}
    sheet.formulas |= dict.fromkeys([(0, 9), (1, 9)], "=TIEBREAK.TB_RANK(A1:F5)")
    sheet.arrays, sheet.api.CurrentArray.Address = {(0, 9), (1, 9)}, "$J$1:$J$2"
    assert pressed(book, "repair") == "Mended: Open!H1, Open!I1, Open!J1:J2."
    mended = {(0, 7): "=INDEX(TB_RANK(A1:F5),2)", (0, 8): "=TB_CHECK(A1:F5)"}
    assert sheet.formulas == kept | mended | dict.fromkeys([(0, 9), (1, 9)], "=TB_RANK(A1:F5)")
    assert pressed(book, "repair") == "No TB_ formula needs mending."
