"""What a button or a command was asked for: the options, and where to look."""

from collections.abc import Iterable
from typing import NamedTuple

from ..cells.book import Book
from ..cells.sheet import Area, Sheet, area_of, sheet_of
from ..model.problems import InputError, Problem, refusal
from ..options import parsing
from ..options.groups import Groups, group_columns
from ..options.language import is_settings_sheet
from ..options.settings import Settings

COPY = "copy"
"""A flag that result sheets carry when they were written into a copy of the input."""
EARLIER = "earlier"
"""A flag of result sheets that also hold the groups of earlier requests. It lists those requests' flags."""
PRIZE_TABLE = "prize-table"
"""A flag with the cells of a prize file. Result sheets remember these and never its path, so no file is read again."""
_LONGEST_PRIZE_TABLE = 6_000
"""In characters, so that the signature fits its cell."""

_NO_OPTIONS = ("sheet", "range", "selection", PRIZE_TABLE, COPY, EARLIER)


class Request(NamedTuple):
    """What was asked for beside the workbook: options, and where to look."""

    settings: Settings = Settings()
    sheet: str | None = None
    area: Area | None = None
    """The only cells to read."""
    selection: Area | None = None
    """Cells that touch the tables that are meant."""
    prize_table: Sheet | None = None
    """The cells of a prize file, which hold for every group in place of the option `prizes`."""

    @property
    def is_for_everything(self) -> bool:
        return not (self.sheet or self.area or self.selection)

    def as_flags(self) -> dict[str, str]:
        place = {"sheet": self.sheet, "range": self.area, "selection": self.selection}
        flags = self.settings.as_text() | {flag: str(value) for flag, value in place.items() if value}
        return flags | {PRIZE_TABLE: table_as_flag(self.prize_table)} if self.prize_table else flags


def table_as_flag(table: Sheet) -> str:
    """The cells of a prize table as the value of the flag `PRIZE_TABLE`."""
    import json

    written = json.dumps([table.name, table.top, table.left, table.rows], default=str, separators=(",", ":"))
    if len(written) > _LONGEST_PRIZE_TABLE:
        raise refusal("prize-file-too-long")
    return written


def _from_flag(written: str) -> Sheet | None:
    """The remembered prize table, or None if its text was damaged."""
    import json

    try:
        name, top, left, rows = json.loads(written)
        return sheet_of(rows, name=str(name), top=abs(int(top)), left=abs(int(left)))
    except (ValueError, TypeError, OverflowError, RecursionError):
        return None


def split_reference(reference: str) -> tuple[str | None, str]:
    """The sheet, if there is one, and the range in a text such as 'Group A'!A1:L9."""
    quoted_sheet, mark, cells = reference.rpartition("!")
    return quoted_sheet.strip("'").replace("''", "'") if mark else None, cells


def request_of(flags: dict[str, str]) -> Request:
    """The request behind flags of the command line, or flags that a result sheet remembers."""
    sheet, reference = split_reference(flags.get("range", ""))
    if sheet is None:
        sheet = flags.get("sheet")
    area = area_of(reference) if reference else None
    if reference and not area:
        raise refusal("bad-option", name="range", value=reference, expected="A1:L9")
    stated = {flag: value for flag, value in flags.items() if flag not in _NO_OPTIONS}
    selection = area_of(flags["selection"]) if "selection" in flags else None
    prize_table = _from_flag(flags[PRIZE_TABLE]) if PRIZE_TABLE in flags else None
    return Request(
        settings=parsing.from_mapping(stated),
        sheet=sheet,
        area=area,
        selection=selection,
        prize_table=prize_table,
    )


def in_interface_language(book: Book, request: Request) -> Request:
    """The request, in the language of the host's menus if neither it nor the workbook states one."""
    if book.interface_lang is None or settings_for(book, request).lang:
        return request
    return request._replace(settings=request.settings._replace(lang=book.interface_lang))


def on_sheet(problems: Iterable[Problem], sheet: str) -> list[Problem]:
    """The problems, with this sheet for those that name none."""
    return [problem._replace(sheet=problem.sheet or sheet) for problem in problems]


def settings_sheet(book: Book) -> str | None:
    return next(filter(is_settings_sheet, book.names), None)


def groups_for(book: Book, request: Request) -> Groups:
    """The request's options, over those that the Settings sheet has for each group and for all."""
    name = settings_sheet(book)
    if name is None:
        return Groups(overriding=request.settings)
    sheet = book.sheet(name)
    try:
        common = parsing.from_rows(sheet.rows, sheet.address, shared=True)
    except InputError as error:
        raise InputError(*on_sheet(error.problems, name)) from None
    return Groups(common, group_columns(sheet), sheet=name, overriding=request.settings)


def settings_for(book: Book, request: Request) -> Settings:
    """The options of the workbook as a whole."""
    return groups_for(book, request).of()
