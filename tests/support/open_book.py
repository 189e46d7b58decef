"""The least that a host must supply for the buttons. It needs nothing but the package."""

from xl_tiebreak.actions.open_book import OpenBook, Selection
from xl_tiebreak.cells.book import Formula
from xl_tiebreak.cells.sheet import area_of, sheet_of


class PlainBook(OpenBook):
    """Sheets of rows. It keeps the pages and the messages that it is given."""

    def __init__(self, **sheets):
        super().__init__([sheet_of(rows, name) for name, rows in sheets.items()])
        self.selected, self.written, self.messages = None, {}, []

    def select(self, sheet, reference):
        self.selected = Selection(sheet, area_of(reference))

    def add_formula(self, sheet, reference, text):
        self._formulas.setdefault(sheet, []).append(Formula(sheet, area_of(reference), text))

    def selection(self):
        return self.selected

    def write_pages(self, pages):
        self.written = {one.sheet: [[cell.value for cell in row] for row in one.page.rows] for one in pages}
        return True

    def enter_array(self, sheet, area, formula):
        self.add_formula(sheet, str(area), formula)

    def alert(self, message):
        self.messages.append(message)
