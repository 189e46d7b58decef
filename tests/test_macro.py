from support.events import grid
from support.fake_excel import Book

from xl_tiebreak.excel import macros

OPEN = grid("Ada * 0 1 1\nBen 1 * ½ ½\n=1+1 0 ½ * ½\n@Dia 0 ½ ½ *")
JUNIORS = grid("Eli * 1\nFay 0 *")


def written(book):
    macros.run(macros.write_sheets, book)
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
    macros.run(macros.write_sheets, book)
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
    macros.run(macros.write_sheets, book)
    assert book.alerts[0][0] == "critical"
    assert book.alerts[0][1].startswith("Open!D2: Ada için 1")
    assert len(book.sheets) == 2


def test_formatting_that_excel_rejects_loses_no_value():
    book = Book(Open=OPEN)
    written(book)
    book.sheets["Standings"].api.ResetAllPageBreaks.side_effect = OSError("no printer")
    assert len(written(book)) == 4
    assert "did not accept some of the formatting" in book.alerts[0][1]
