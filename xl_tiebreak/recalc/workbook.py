"""Recalculating one workbook."""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import NamedTuple

from ..actions.rank import rank_book, warning_lines
from ..actions.request import request_of
from ..cells.book import Formula
from ..cells.sheet import Area, address
from ..files.shell import command_line
from ..files.sources import ZIP, check_unencrypted
from ..files.xlsx import cells, graft
from ..files.xlsx.package import Package
from ..files.xlsx.workbook import Workbook
from ..formulas.calls import cells_read_by
from ..formulas.references import Place
from ..model.problems import InputError, failure, listed
from ..report import sheets
from . import dependents
from .dependents import WHOLE_SHEET, Cells
from .evaluation import Cell, Evaluation, cell_of


class Recalculated(NamedTuple):
    data: bytes | None
    """The workbook as it should be, or None if there is nothing of ours in it."""
    changes: list[str]
    notes: list[str]
    faults: list[str]
    """What could not be brought up to date, and needs the user's attention."""


def recalculate(data: bytes, sheets_too: bool = True) -> Recalculated:
    book = _opened(data)
    signed = sheets.ours_in(book)
    formulas = _outside(book, signed)
    ours = [formula for formula in formulas if formula.calls_ours]
    named = dependents.through_a_name(book, (formula for formula in formulas if not formula.calls_ours))
    if not (ours or named or signed):
        return Recalculated(None, [], [], [])
    book.package.check_unsigned()

    evaluation = Evaluation(book, ours)
    evaluation.skipped |= {
        cell_of(formula): "it calls our function through a defined name" for formula in named
    }
    done = Recalculated(None, [], _lines(evaluation.remarks), _lines(evaluation.faults))
    changed = _store(book, evaluation, done)
    rewritten = _refresh_sheets(book, next(iter(signed.values())), done) if signed and sheets_too else []
    changed += rewritten
    if book.calculates_on_opening:
        # No spreadsheet has saved it since, so what an earlier run left stale is stale still.
        changed += [Place(call.formula.sheet, call.formula.area) for call in evaluation.calls.values()]
        changed += [Place(name, WHOLE_SHEET) for name in signed]
    _report_stale(book, formulas, evaluation, Cells(changed), done)
    if book.package.is_changed and not done.changes:
        done.changes.append("marked for recalculation on opening")
    read = {
        place.sheet
        for call in evaluation.calls.values()
        for found in call.arguments.values()
        for place in cells_read_by(found)
    }
    if not any(place.sheet in read for place in rewritten):
        return done._replace(data=book.package.to_bytes())
    # Some formulas read the result sheets, which were written only after them.
    again = recalculate(book.package.to_bytes(), sheets_too=False)
    merged = (
        list(dict.fromkeys([*first, *second])) for first, second in zip(done[1:], again[1:], strict=True)
    )
    return Recalculated(again.data, *merged)


def stale_after_ranking(book: Workbook, rewritten: list[str], path: str) -> list[str]:
    """Warnings about the formulas whose stored values no longer fit the result sheets just written."""
    formulas = _outside(book, sheets.ours_in(book))
    theirs = [formula for formula in formulas if not formula.calls_ours]
    warnings = []
    if stale := dependents.stale(
        book, formulas, [], Cells(Place(name, WHOLE_SHEET) for name in rewritten), Cells()
    ):
        graft.calculate_on_opening(book)
        warnings.append(
            f"These read the result sheets, and are stale until Excel opens the workbook: {_named(stale)}."
        )
    if len(theirs) < len(formulas) and (
        behind := Evaluation(book, [f for f in formulas if f.calls_ours]).changes()
    ):
        warnings.append(
            f"The stored values of TB_ formulas on {listed(behind)} are out of date. "
            f"Run: {command_line('recalc', path)}"
        )
    return warnings


def _outside(book: Workbook, ours: Container[str]) -> list[Formula]:
    return [formula for name in book.names if name not in ours for formula in book.formulas(name)]


def _opened(data: bytes) -> Workbook:
    check_unencrypted(data)
    if not data.startswith(ZIP):
        raise failure("This is not an .xlsx or .xlsm workbook, or it is damaged.")
    package = Package(data)
    if "content.xml" in package or "xl/workbook.bin" in package:
        raise failure("Only .xlsx and .xlsm workbooks can be recalculated.")
    book = Workbook(package)
    for name in book.names:
        book.check_size(name)
    return book


def _lines(reasons: dict[Cell, str]) -> list[str]:
    return [
        f"{sheet}!{address(row, column)}: {reason.rstrip('.')}."
        for (sheet, row, column), reason in reasons.items()
    ]


def _store(book: Workbook, evaluation: Evaluation, done: Recalculated) -> list[Place]:
    changed, by_sheet = [], evaluation.changes()
    for name, mirrored in book.mirrored.items():
        for row, column in (at for at, is_stale in mirrored.items() if is_stale):
            by_sheet.setdefault(name, {})[row, column] = cells.Change(book.stored(name).values[row][column])
    for name, changes in by_sheet.items():
        cells.store(book, name, changes)
        changed += [Place(name, Area(*at, *at)) for at in changes]
        done.changes.append(f"{len(changes)} {'cell' if len(changes) == 1 else 'cells'} on {name}")
    return changed


def _refresh_sheets(book: Workbook, flags: dict[str, str], done: Recalculated) -> list[Place]:
    try:
        events = rank_book(book, request_of(flags))
    except InputError as error:
        done.faults.extend(["The result sheets are out of date, and stay as they were:", *error.lines()])
        return []
    names = graft.add_pages(book, sheets.pages(events), flags)
    done.changes.extend(f"the sheet {name}" for name in names)
    done.notes.extend(warning_lines(events))
    return [Place(name, WHOLE_SHEET) for name in names]


def _report_stale(
    book: Workbook, formulas: list[Formula], evaluation: Evaluation, changed: Cells, done: Recalculated
) -> None:
    left = {
        *evaluation.skipped,
        *(cell for cell, why in evaluation.faults.items() if not why.startswith("#TB")),
    }
    ours = [call.formula for cell, call in evaluation.calls.items() if cell not in left]
    theirs = [formula for formula in formulas if not formula.calls_ours and cell_of(formula) not in left]
    theirs = [formula for formula in theirs if formula.area[:2] not in book.mirrored.get(formula.sheet, ())]
    doubtful = Cells(Place(formula.sheet, formula.area) for formula in formulas if cell_of(formula) in left)
    stale = dependents.stale(book, theirs, ours, changed, doubtful)
    done.notes.extend(f"Not recalculated: {line}" for line in _lines(evaluation.skipped))
    if stale:
        done.notes.append(
            f"Not recalculated, and reading cells that changed or may be stale: {_named(stale)}."
        )
    if stale or left:
        graft.calculate_on_opening(book)
        done.notes.append("Excel is asked to recalculate these when it opens the workbook.")


def _named(formulas: Iterable[Formula]) -> str:
    """The formulas' cells, with long runs down a column as one range."""
    runs: list[list[tuple[str, int, int]]] = []
    for sheet, column, row in sorted((f.sheet, f.area.left, f.area.top) for f in formulas):
        if not runs or runs[-1][-1] != (sheet, column, row - 1):
            runs.append([])
        runs[-1].append((sheet, column, row))
    pieces = [piece for run in runs for piece in ([run] if len(run) > 12 else [[cell] for cell in run])]
    names = [f"{p[0][0]}!{Area(p[0][2], p[0][1], p[-1][2], p[0][1])}" for p in pieces]
    return listed(names, len(names))
