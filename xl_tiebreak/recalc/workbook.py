"""Recalculating one workbook."""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import NamedTuple

from ..actions.rank import rank_book, warning_lines
from ..actions.request import request_of, settings_for
from ..cells.book import Formula
from ..cells.sheet import Area, address
from ..files.shell import command_line
from ..files.sources import ZIP, check_unencrypted
from ..files.xlsx import cells, graft
from ..files.xlsx.package import Package
from ..files.xlsx.workbook import Workbook
from ..formulas.calls import cells_read_by
from ..formulas.references import Place
from ..model.problems import InputError, listed, refusal
from ..report import sheets
from ..wording.languages import ENGLISH, Language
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
    say: Language
    """The language of these lines."""


def recalculate(data: bytes, lang: str | None = None, sheets_too: bool = True) -> Recalculated:
    """`lang` is for what is said about the workbook, and is the workbook's own unless it is given."""
    book = _opened(data)
    signed = sheets.ours_in(book)
    say = Language(lang or _language_of(book, signed))
    formulas = _outside(book, signed)
    ours = [formula for formula in formulas if formula.calls_ours]
    named = dependents.through_a_name(book, (formula for formula in formulas if not formula.calls_ours))
    if not (ours or named or signed):
        return Recalculated(None, [], [], [], say)
    book.package.check_unsigned()

    evaluation = Evaluation(book, ours, say)
    evaluation.skipped |= {cell_of(formula): say("formula-through-name") for formula in named}
    done = Recalculated(None, [], _lines(evaluation.remarks), _lines(evaluation.faults), say)
    changed = _store(book, evaluation, done)
    rewritten = _refresh_sheets(book, next(iter(signed.values())), done) if signed and sheets_too else []
    changed += rewritten
    if book.calculates_on_opening:
        # No spreadsheet has saved it since, so what an earlier run left stale is stale still.
        changed += [Place(call.formula.sheet, call.formula.area) for call in evaluation.calls.values()]
        changed += [Place(name, WHOLE_SHEET) for name in signed]
    _report_stale(book, formulas, evaluation, Cells(changed), done)
    if book.package.is_changed and not done.changes:
        done.changes.append(say("change-marked"))
    read = {
        place.sheet
        for call in evaluation.calls.values()
        for found in call.arguments.values()
        for place in cells_read_by(found)
    }
    if not any(place.sheet in read for place in rewritten):
        return done._replace(data=book.package.to_bytes())
    # Some formulas read the result sheets, which were written only after them.
    again = recalculate(book.package.to_bytes(), say.lang, sheets_too=False)
    return again._replace(
        changes=list(dict.fromkeys(done.changes + again.changes)),
        notes=list(dict.fromkeys(done.notes + again.notes)),
        faults=list(dict.fromkeys(done.faults + again.faults)),
    )


def _language_of(book: Workbook, signed: dict[str, dict[str, str]]) -> str:
    """The language that the workbook's Settings or its result sheets state."""
    try:
        return settings_for(book, request_of(next(iter(signed.values()), {}))).lang or ENGLISH
    except InputError:
        return ENGLISH


def stale_after_ranking(book: Workbook, rewritten: list[str], path: str, say: Language) -> list[str]:
    """Warnings about the formulas whose stored values no longer fit the result sheets just written."""
    formulas = _outside(book, sheets.ours_in(book))
    theirs = [formula for formula in formulas if not formula.calls_ours]
    warnings = []
    if stale := dependents.stale(
        book,
        untouched=formulas,
        recalculated=[],
        changed=Cells(Place(name, WHOLE_SHEET) for name in rewritten),
        doubtful=Cells(),
    ):
        graft.calculate_on_opening(book)
        warnings.append(say("stale-after-ranking", cells=_named(stale)))
    if len(theirs) < len(formulas) and (
        behind := Evaluation(book, [f for f in formulas if f.calls_ours], say).changes()
    ):
        warnings.append(
            say("stored-values-behind", sheets=listed(behind), command=command_line("recalc", path))
        )
    return warnings


def _outside(book: Workbook, ours: Container[str]) -> list[Formula]:
    return [formula for name in book.names if name not in ours for formula in book.formulas(name)]


def _opened(data: bytes) -> Workbook:
    check_unencrypted(data)
    if not data.startswith(ZIP):
        raise refusal("not-xlsx")
    package = Package(data)
    if "content.xml" in package or "xl/workbook.bin" in package:
        raise refusal("only-xlsx")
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
        done.changes.append(done.say("change-cells", count=len(changes), sheet=name))
    return changed


def _refresh_sheets(book: Workbook, flags: dict[str, str], done: Recalculated) -> list[Place]:
    try:
        events = rank_book(book, request_of(flags))
    except InputError as error:
        done.faults.extend([done.say("sheets-out-of-date"), *error.lines(done.say.lang)])
        return []
    names = graft.add_pages(book, sheets.pages(events), flags)
    done.changes.extend(done.say("change-sheet", sheet=name) for name in names)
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
    stale = dependents.stale(book, untouched=theirs, recalculated=ours, changed=changed, doubtful=doubtful)
    done.notes.extend(done.say("not-recalculated", line=line) for line in _lines(evaluation.skipped))
    if stale:
        done.notes.append(done.say("stale-readers", cells=_named(stale)))
    if stale or left:
        graft.calculate_on_opening(book)
        done.notes.append(done.say("excel-will-recalculate"))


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
