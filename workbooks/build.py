"""Rebuild the example workbooks: python workbooks/build.py. All players in them are made up."""

import sys
from pathlib import Path

import openpyxl
from openpyxl.worksheet.formula import ArrayFormula

from xl_tiebreak.cli import main
from xl_tiebreak.crosstable.sheet import letters
from xl_tiebreak.files.xlsx.build import dress, fit_to_page, saved
from xl_tiebreak.report import page as look

NAMES = ["Ada Aksu", "Ben Berg", "Cem Çelik", "Dia Dorn", "Eli Eren", "Fay Falk", "Gül Güneş", "Hugo Holt"]

EXAMPLES = {
    "round-robin": (
        "Club championship",
        """
        * ½ 1 ½ 1 0
        ½ * 0 1 ½ 1
        0 1 * ½ ½ 1
        ½ 0 ½ * 1 1
        0 ½ ½ 0 * 1
        1 0 0 0 0 *
        """,
    ),
    "double-round-robin": (
        "Winter double round robin",
        """
        *   0_½ 1_1 1_½
        1_½ *   0_1 ½_1
        0_0 1_0 *   1_½
        0_½ ½_0 0_½ *
        """,
    ),
    "swiss": (
        "Junior rapid",
        """
        5w1 3b1 2w1 4b0
        6b1 7w1 1b0 8w1
        7w1 1w0 8b1 6b1
        8b1 6w½ 5b1 1w1
        1b0 8b1 4w0 7w½
        2w0 4b½ 7b1 3w0
        3b0 2b0 6w0 5b½
        4w0 5w0 3w0 2b0
        """,
    ),
}


def table_of(text: str) -> list[list[str | int]]:
    results = [[cell.replace("_", " ") for cell in line.split()] for line in text.strip().splitlines()]
    columns = range(1, len(results[0]) + 1)
    headings = [str(n) if results[0][0] == "*" else f"{n}.Rd" for n in columns]
    return [["No.", "Name", *headings], *([n + 1, NAMES[n], *row] for n, row in enumerate(results))]


def write(path: Path, title: str, rows: list[list[str | int]]) -> None:
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Crosstable"
    dress(sheet.cell(1, 1, f"{title} (made-up players)"), look.SECTION._replace(wrap=False), True)
    for number, row in enumerate(rows, 3):
        for column, value in enumerate(row, 1):
            style = look.DIAGONAL if value == "*" else look.WORDS if column == 2 else look.FIGURE
            dress(
                sheet.cell(number, column, value), look.HEAD if number == 3 else style, isinstance(value, str)
            )
    last, table = len(rows) + 2, f"A3:{letters(len(rows[0]) - 1)}{len(rows) + 2}"
    ranks = letters(len(rows[0]))
    sheet[f"{ranks}3"] = ArrayFormula(f"{ranks}3:{ranks}{last}", f"=TB_RANK({table})")
    for number in range(3, last + 1):
        dress(sheet[f"{ranks}{number}"], look.HEAD if number == 3 else look.TOTAL, False)
    sheet.column_dimensions["B"].width = 20
    sheet.column_dimensions[ranks].width = 14
    fit_to_page(sheet, landscape=True)
    path.write_bytes(saved(book).to_bytes())


def build(folder: Path) -> None:
    for name, (title, text) in EXAMPLES.items():
        path = folder / f"{name}.xlsx"
        write(path, title, table_of(text))
        if main(["rank", str(path), "-o", str(path)]) or main(["recalc", str(path)]):
            raise SystemExit(f"{name} cannot be ranked")


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
