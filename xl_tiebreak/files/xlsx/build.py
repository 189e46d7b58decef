"""Pages as a workbook of their own, made with openpyxl."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import openpyxl
from openpyxl.cell.cell import Cell as StoredCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.workbook.properties import CalcProperties
from openpyxl.worksheet.pagebreak import Break
from openpyxl.worksheet.properties import PageSetupProperties

from ...cells.book import quoted
from ...cells.sheet import Area, letters
from ...report.page import LINE, LONGEST_TEXT, Page, Style
from .markup import element, escaped, to_stored
from .package import Package
from .spelling import uniform
from .styles import fonts_in_order

STYLES = "xl/styles.xml"

_THEME = "xl/theme/theme1.xml"  # openpyxl holds it as a fixed text.
_INLINE = re.compile(rb't="inlineStr"><is><t[^>]*>([^<]*)</t></is>')
_MOST_BREAKS, _MOST_LINKS = 1_000, 60_000  # Excel takes little more.
_SIDE = Side("thin", f"FF{LINE}")
_BOX = Border(left=_SIDE, right=_SIDE, top=_SIDE, bottom=_SIDE)


def dress(cell: Any, style: Style, is_text: bool) -> None:
    """Give an openpyxl cell a style."""
    cell.font = Font(
        name="Calibri", size=style.size, bold=style.bold, italic=style.italic, strike=style.strike or None,
        underline="single" if style.underline else None, color=f"FF{style.colour}", family=2,
    )  # fmt: skip
    cell.alignment = Alignment(horizontal=style.align, vertical="center", wrap_text=style.wrap or None)
    cell.number_format = "@" if is_text else style.number_format or "General"
    if style.fill:
        cell.fill = PatternFill("solid", fgColor=f"FF{style.fill}")
    if style.boxed:
        cell.border = _BOX


def fit_to_page(sheet: Any, landscape: bool, pages_tall: int = 0) -> None:
    """Print an openpyxl sheet one page wide."""
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.orientation = "landscape" if landscape else "portrait"
    sheet.page_setup.paperSize = 9
    sheet.page_setup.fitToWidth, sheet.page_setup.fitToHeight = 1, pages_tall
    sheet.page_margins.left = sheet.page_margins.right = 0.5
    sheet.page_margins.top = sheet.page_margins.bottom = 0.6
    sheet.page_margins.header = sheet.page_margins.footer = 0.3
    sheet.sheet_view.showGridLines = False


def saved(book: openpyxl.Workbook) -> Package:
    """An openpyxl workbook as a package that is the same everywhere: in one spelling, with no date or author."""
    book.calculation = CalcProperties(calcId=0, fullCalcOnLoad=None)
    buffer = io.BytesIO()
    book.save(buffer)
    package = Package(buffer.getvalue())
    package.remove("", "core-properties")
    for part in (name for name in package.parts if name != _THEME):
        package.write(part, uniform(package.read(part), part))
    package.edit(STYLES, fonts_in_order(package.tree(STYLES)))
    for part in (name for name in package.parts if name.startswith("xl/worksheets/sheet")):
        # Plain text values need no table of strings, and unlike inline strings draw no remark from validators.
        package.write(part, re.sub(_INLINE, rb't="str"><v>\1</v>', package.read(part)))
    return Package(package.to_bytes(fixed_dates=True))


def build(
    pages: Sequence[Page],
    names: Mapping[str, str],
    signatures: Mapping[str, str],
    links_as_formulas: bool = False,
) -> Package:
    """A workbook with a sheet for each page. A page with a signature gets it in a hidden first row.

    openpyxl makes the sheets, their layout and the formats. The rows are then written straight into the
    XML, because openpyxl alone takes longer over them than everything else together.
    """
    book = openpyxl.Workbook()
    del book[book.sheetnames[0]]
    contents = []
    for page in pages:
        sheet, signature = book.create_sheet(names[page.kind]), signatures.get(page.kind)
        _lay_out(sheet, page, 2 if signature else 1)
        contents.append(_content(page, names, signature, _formats(sheet), links_as_formulas))
    package = saved(book)
    for number, content in enumerate(contents, 1):
        part = f"xl/worksheets/sheet{number}.xml"
        root = package.tree(part)
        size = root.all("dimension")[0].retagged({"ref": content.area})
        package.edit(
            part, [size, (root.all("sheetData")[0].start, root.all("sheetData")[0].end, content.xml)]
        )
    return package


def _lay_out(sheet: Any, page: Page, first: int) -> None:
    fit_to_page(sheet, page.landscape)
    sheet.oddFooter.center.text = "&P / &N"
    sheet.freeze_panes = f"A{first + page.frozen}" if page.frozen else None
    for column, width in enumerate(page.widths):
        sheet.column_dimensions[letters(column)].width = width
    for index in page.breaks[:_MOST_BREAKS]:
        sheet.row_breaks.append(Break(id=index + first - 1))


def _formats(sheet: Any) -> Callable[[Style, bool], int]:
    """The index of the workbook's cell format for a style, on text or on a number."""

    @cache
    def index(style: Style, is_text: bool) -> int:
        model = StoredCell(sheet, 1, 1)
        dress(model, style, is_text)
        return model.style_id

    return index


class _Content(NamedTuple):
    area: Area
    xml: bytes


def _content(
    page: Page,
    names: Mapping[str, str],
    signature: str | None,
    formats: Callable[[Style, bool], int],
    links_as_formulas: bool,
) -> _Content:
    def stored(at: str, value: str | float, style: Style) -> str:
        if not isinstance(value, str):
            return f'<c r="{at}" s="{formats(style, False)}"><v>{value!r}</v></c>'
        # Old versions of Excel show #### for more than 255 characters in the Text format.
        start = f'<c r="{at}" s="{formats(style, len(value) < 256)}"'
        return (
            f'{start} t="str"><v>{escaped(to_stored(value[:LONGEST_TEXT]))}</v></c>'
            if value
            else f"{start}/>"
        )

    def linked(at: str, label: str, style: Style, target: str) -> str:
        arguments = ",".join('"{}"'.format(text.replace('"', '""')) for text in (f"#{target}", label))
        formula = f"<f>HYPERLINK({escaped(arguments)})</f><v>{escaped(to_stored(label))}</v>"
        return f'<c r="{at}" s="{formats(style, False)}" t="str">{formula}</c>'

    columns = list(map(letters, range(len(page.widths))))
    rows = [f'<row r="1" hidden="1">{stored("A1", signature, Style(wrap=True))}</row>'] if signature else []
    merged: list[str] = []
    links: list[str] = []
    for number, row in enumerate(page.rows, len(rows) + 1):
        cells, column = [], 0
        for value, style, span, link in row:
            at = f"{columns[column]}{number}"
            target = f"{quoted(names[link[0]])}!A{link[1] + 2}" if link else ""
            if target and links_as_formulas:
                cells.append(linked(at, str(value), style, target))
            else:
                cells.append(stored(at, value, style))
                if target:
                    links.append(element("hyperlink", {"ref": at, "location": target}).decode())
            if span > 1:
                covered = [f"{letter}{number}" for letter in columns[column + 1 : column + span]]
                cells += [stored(other, "", style) for other in covered if style.boxed]
                merged.append(f'<mergeCell ref="{at}:{covered[-1]}"/>')
            column += span
        rows.append(f'<row r="{number}" ht="{page.height(row)}" customHeight="1">{"".join(cells)}</row>')
    lists = {"sheetData": rows, "mergeCells": merged, "hyperlinks": links[:_MOST_LINKS]}
    xml = "".join(f"<{tag}>{''.join(items)}</{tag}>" for tag, items in lists.items() if items)
    return _Content(Area(0, 0, len(rows) - 1, len(columns) - 1), xml.encode())
