"""Recalculating one workbook."""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import NamedTuple

from ..actions.rank import warning_lines
from ..actions.request import request_of, settings_for
from ..actions.results import as_remembered
from ..cells.book import Formula
from ..cells.sheet import Area, address
from ..files.shell import command_line
from ..files.sources import ZIP, check_unencrypted
from ..files.xlsx import cells, graft
from ..files.xlsx.package import Package
from ..files.xlsx.workbook import Workbook
from ..formulas.references import Place
from ..functions import ERROR
from ..model.problems import InputError, listed, refusal
from ..report import sheets
from ..wording.languages import ENGLISH, Language
from . import dependents
from .dependents import WHOLE_SHEET, CellSet
from .evaluation import Evaluation, Location, location_of, places_read

_LONGEST_LISTED_RUN = 12  # More cells than this, one below the other, are named as a range.


class Recalculated(NamedTuple):
    """A recalculated workbook, and the lines that tell the user about it."""

    data: bytes | None
    """The workbook as it should be, or None if there is nothing of ours in it."""
    changes: list[str]
    notes: list[str]
    faults: list[str]
    """What could not be brought up to date, and needs the user's attention."""
    say: Language
    """The language of these lines."""


def recalculate(data: bytes, lang: str | None = None, sheets_too: bool = True) -> Recalculated:
    """Bring the values of our formulas and our result sheets up to date.

    `lang` is for what is said about the workbook, and is the workbook's own unless it is given.
    """
    book = _opened(data)
    our_sheets = sheets.ours_in(book)
    flags = sheets.remembered_flags(our_sheets)
    say = Language(lang or _language_of(book, flags))
    formulas = _formulas_outside(book, our_sheets)
    ours = [formula for formula in formulas if formula.calls_ours]
    named = dependents.through_a_name(book, (formula for formula in formulas if not formula.calls_ours))
    if not (ours or named or our_sheets):
        return Recalculated(data=None, changes=[], notes=[], faults=[], say=say)
    book.package.check_unsigned()

    evaluation = Evaluation(book, ours, say)
    evaluation.skipped |= {location_of(formula): say("formula-through-name") for formula in named}
    done = Recalculated(
        data=None, changes=[], notes=_lines(evaluation.remarks), faults=_lines(evaluation.faults), say=say
    )
    changed = _store(book, evaluation, done)
    rewritten = []
    if our_sheets and sheets_too:
        rewritten = _refresh_sheets(book, flags, done)
    changed += rewritten
    if book.calculates_on_opening:
        # No spreadsheet has saved it since, so what an earlier run left stale is stale still.
        changed += [Place(call.formula.sheet, call.formula.area) for call in evaluation.calls.values()]
        changed += [Place(name, WHOLE_SHEET) for name in our_sheets]
    _report_stale(book, formulas, evaluation, CellSet(changed), done)
    if book.package.is_changed and not done.changes:
        done.changes.append(say("change-marked"))
    sheets_read = {place.sheet for call in evaluation.calls.values() for place in places_read(call)}
    if not any(place.sheet in sheets_read for place in rewritten):
        return done._replace(data=book.package.to_bytes())
    # Some formulas read the result sheets, which were written only after them.
    again = recalculate(book.package.to_bytes(), say.lang, sheets_too=False)
    return again._replace(
        changes=list(dict.fromkeys(done.changes + again.changes)),
        notes=list(dict.fromkeys(done.notes + again.notes)),
        faults=list(dict.fromkeys(done.faults + again.faults)),
    )


def _language_of(book: Workbook, flags: dict[str, str]) -> str:
    """The language that the workbook's Settings or its result sheets state."""
    try:
        return settings_for(book, request_of(flags)).lang or ENGLISH
    except InputError:
        return ENGLISH


def stale_after_ranking(book: Workbook, rewritten: list[str], path: str, say: Language) -> list[str]:
    """Warnings about the formulas whose stored values no longer fit the result sheets just written."""
    formulas = _formulas_outside(book, sheets.ours_in(book))
    changed = CellSet(Place(name, WHOLE_SHEET) for name in rewritten)
    stale = dependents.stale(book, untouched=formulas, recalculated=[], changed=changed, doubtful=CellSet())
    warnings = []
    if stale:
        graft.calculate_on_opening(book)
        warnings.append(say("stale-after-ranking", cells=_named(stale)))
    ours = [formula for formula in formulas if formula.calls_ours]
    if behind := Evaluation(book, ours, say).changes():
        warnings.append(
            say("stored-values-behind", sheets=listed(behind), command=command_line("recalc", path))
        )
    return warnings


def _formulas_outside(book: Workbook, our_sheets: Container[str]) -> list[Formula]:
    return [formula for name in book.names if name not in our_sheets for formula in book.formulas(name)]


def _opened(data: bytes) -> Workbook:
    check_unencrypted(data)
    if not data.startswith(ZIP):
        raise refusal("not-xlsx")
    package = Package(data)
    if package.is_ods or package.is_xlsb:
        raise refusal("only-xlsx")
    book = Workbook(package)
    for name in book.names:
        book.check_size(name)
    return book


def _lines(reasons: dict[Location, str]) -> list[str]:
    return [
        f"{sheet}!{address(row, column)}: {reason.rstrip('.')}."
        for (sheet, row, column), reason in reasons.items()
    ]


def stale_mirrors(book: Workbook) -> dict[str, dict[tuple[int, int], cells.Change]]:
    """By sheet and cell, the value of each mirror formula for which the file holds another."""
    book.work_out_mirrors_again()
    found: dict[str, dict[tuple[int, int], cells.Change]] = {}
    for name, mirrored in book.mirrored.items():
        for row, column in (at for at, is_stale in mirrored.items() if is_stale):
            found.setdefault(name, {})[row, column] = cells.Change(book.stored(name).values[row][column])
    return found


def _store(book: Workbook, evaluation: Evaluation, done: Recalculated) -> list[Place]:
    """Write the new values of our formulas and of the mirror formulas, and return their cells."""
    changed, by_sheet = [], evaluation.changes()
    for name, changes in stale_mirrors(book).items():
        by_sheet.setdefault(name, {}).update(changes)
    for name, changes in by_sheet.items():
        cells.store(book, name, changes)
        changed += [Place(name, Area(*at, *at)) for at in changes]
        done.changes.append(done.say("change-cells", count=len(changes), sheet=name))
    return changed


def _refresh_sheets(book: Workbook, flags: dict[str, str], done: Recalculated) -> list[Place]:
    """Rank again and rewrite the result sheets. Returns those that changed."""
    try:
        results = as_remembered(book, flags)
    except InputError as error:
        done.faults.extend([done.say("sheets-out-of-date"), *error.lines(done.say.lang)])
        return []
    names = graft.add_pages(book, results.pages(book), flags)
    done.changes.extend(done.say("change-sheet", sheet=name) for name in names)
    done.notes.extend(warning_lines(results.events))
    return [Place(name, WHOLE_SHEET) for name in names]


def _report_stale(
    book: Workbook, formulas: list[Formula], evaluation: Evaluation, changed: CellSet, done: Recalculated
) -> None:
    """Name the formulas whose values may be wrong, and ask Excel to recalculate them."""
    # A formula that gives one of our error texts was worked out. With any other fault it keeps its old value.
    failed = {cell for cell, why in evaluation.faults.items() if not why.startswith(ERROR)}
    left_undone = failed | set(evaluation.skipped)
    ours = [call.formula for cell, call in evaluation.calls.items() if cell not in left_undone]
    theirs, doubtful = [], CellSet()
    for formula in formulas:
        cell = location_of(formula)
        is_mirror = (cell.row, cell.column) in book.mirrored.get(cell.sheet, ())
        if cell in left_undone:
            doubtful.add(Place(formula.sheet, formula.area))
        elif not formula.calls_ours and not is_mirror:
            theirs.append(formula)
    stale = dependents.stale(book, untouched=theirs, recalculated=ours, changed=changed, doubtful=doubtful)
    done.notes.extend(done.say("not-recalculated", line=line) for line in _lines(evaluation.skipped))
    if stale:
        done.notes.append(done.say("stale-readers", cells=_named(stale)))
    if stale or left_undone:
        graft.calculate_on_opening(book)
        done.notes.append(done.say("excel-will-recalculate"))


def _named(formulas: Iterable[Formula]) -> str:
    """The formulas' cells, with long runs down a column as one range."""
    runs: list[list[Location]] = []
    for cell in sorted(map(location_of, formulas), key=lambda cell: (cell.sheet, cell.column, cell.row)):
        above = cell._replace(row=cell.row - 1)
        if runs and runs[-1][-1] == above:
            runs[-1].append(cell)
        else:
            runs.append([cell])
    names = []
    for run in runs:
        first, last = run[0], run[-1]
        if len(run) > _LONGEST_LISTED_RUN:
            names.append(f"{first.sheet}!{Area(first.row, first.column, last.row, last.column)}")
        else:
            names += [f"{cell.sheet}!{address(cell.row, cell.column)}" for cell in run]
    return listed(names, len(names))
