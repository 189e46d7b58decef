"""What the page's worker calls: the fields go in, and the elements to show come out as JSON."""

from __future__ import annotations

import base64
import json
from collections.abc import Sequence
from typing import NamedTuple

from ..actions.as_saved import rank_as_saved
from ..model.problems import InputError, Problem, unforeseen
from ..recalc.results import recalculated_copy
from ..report.html import document
from ..report.html.tree import Child, Element, element
from ..wording.languages import Language
from . import list_form, new_form, options_form, prize_form, refusals, screens
from .fields import OPTION, Fields, setter
from .ranking import Opened, SourceRanking
from .source import Source


class Download(NamedTuple):
    """A file that was asked for, or why there is none."""

    name: str = ""
    data: bytes = b""
    remarks: Sequence[str] = ()
    problems: Sequence[Problem] = ()


class Engine:
    """It keeps only what saves work. The page may end it at any time, and hand the source to a new one."""

    def __init__(self) -> None:
        self._source: Source | None = None
        self._opened: Opened | None = None
        self._ranking: SourceRanking | None = None
        self._ranked_under: dict[str, str] = {}

    def load(self, kind: str, name: str, data: bytes | memoryview, markup: str, size: int) -> None:
        self._source = Source(kind, name=name, data=bytes(data), markup=markup, size=size)

    def answer(self, fields_as_json: str, job: str = "") -> str:
        """All that the page shows now. `job` asks for a file too: "workbook", "page" or "new"."""
        fields = Fields(json.loads(fields_as_json))
        say = Language(fields.lang)
        download = self._download(job, fields) if job else Download()
        try:
            work, dialog = self._shown(fields, _notice(download, say))
        except Exception as error:  # One strange file must not spoil the next.
            work, dialog = [refusals.box([unforeseen(error)], say, say("app:refused"))], []
        file = {"name": download.name, "base64": base64.b64encode(download.data).decode()}
        answer = {"work": work, "dialog": dialog, "file": file if download.name else None}
        return json.dumps(answer, separators=(",", ":"))

    def _ranked(self, source: Source, fields: Fields) -> SourceRanking:
        if self._opened is None or not self._opened.suits(source, fields):
            self._opened, self._ranking = Opened(source, fields), None
        options = {
            name: value for name, value in fields.items() if name.startswith((OPTION, prize_form.PREFIX))
        }
        if self._ranking is None or options != self._ranked_under:
            self._ranking, self._ranked_under = SourceRanking(self._opened, fields), options
        return self._ranking

    def _shown(self, fields: Fields, notice: Element) -> tuple[list[Element], list[Element]]:
        """The elements of the work area, and those of the dialog, which is closed if it has none."""
        ranking = self._ranked(self._source, fields) if self._source else None
        tab = fields.get("tab", screens.STANDINGS)
        if fields.get("dialog") == "new":
            behind_the_dialog = _work(ranking, tab, fields, notice=element("div")) if ranking else []
            return behind_the_dialog, [new_form.form(fields), notice]
        if ranking is None:
            return [], []
        player = screens.of_player(ranking, tab, fields["player"]) if fields.get("player") else None
        return _work(ranking, tab, fields, notice), [player] if player else []

    def _download(self, job: str, fields: Fields) -> Download:
        say = Language(fields.lang)
        try:
            if job == "new":
                return Download(f"{say('app:new-name')}.xlsx", new_form.workbook(fields))
            return _file_of(self._ranked(self._source, fields), job) if self._source else Download()
        except InputError as error:
            return Download(problems=error.problems)
        except Exception as error:
            return Download(problems=[unforeseen(error)])


def _file_of(ranking: SourceRanking, job: str) -> Download:
    """Like the command line, it makes no file while any group is refused."""
    if ranking.problems:
        raise InputError(*ranking.problems)
    say = ranking.say
    stem = ranking.opened.source.stem(say)
    if job == "page":
        return Download(
            f"{stem}.html", document.of_events(ranking.results.events, stem).encode(errors="replace")
        )
    book = ranking.opened.afresh()  # Adding the sheets changes it.
    copy = recalculated_copy(book, rank_as_saved(book, ranking.typed))
    suffix = say("app:ranked-suffix")
    return Download(stem.removesuffix(suffix) + suffix + copy.ending, copy.data, remarks=copy.remarks)


def _notice(download: Download, say: Language) -> Element:
    """What became of a download."""
    found: list[Child] = []
    if download.problems:
        found.append(refusals.box(download.problems, say, say("app:not-downloaded")))
    elif download.name:
        found.append(element("p", say("app:downloaded", name=download.name), class_="done"))
    if download.remarks:
        remarks = element("ul", *(element("li", line) for line in download.remarks))
        found.append(element("div", remarks, class_="warnings"))
    return element("div", *found, class_="screen-only", role="status")


def _work(ranking: SourceRanking, tab: str, fields: Fields, notice: Element) -> list[Element]:
    """Each part keeps its place whether or not it is empty, so that no control is made anew while it is in use."""
    say = ranking.say
    tabs = (
        setter(
            say(f"app:tab-{name}"),
            {"tab": name},
            id=f"tab-{name}",
            aria_current="true" if name == tab else None,
        )
        for name in screens.TABS
    )
    has_results = bool(ranking.views)
    actions = [
        element("button", say("app:print"), type="button", data_print=True, disabled=not has_results),
        element("button", say("app:download-page"), type="button", data_job="page", disabled=not has_results),
        element(
            "button",
            say("app:download-workbook"),
            type="button",
            data_job="workbook",
            disabled=not has_results,
            class_="main",
        ),
    ]
    name = element("p", ranking.opened.source.title(say), class_="source")
    has_room = bool(fields.get("wide"))  # On a phone the standings must not be pushed off the screen.
    choices = [list_form.form(ranking, is_open=has_room), options_form.form(ranking, is_open=has_room)]
    results = [
        element("nav", *tabs, class_="tabs", aria_label=say("site:contents")),
        element("div", ranking.prize_grid.form(ranking.problems) if tab == screens.PRIZES else None),
        element("div", options_form.in_force(ranking)),
        element("div", *refusals.shown(ranking), class_="faults"),
        element("div", *screens.content(ranking, tab), id="results"),
    ]
    return [
        element("div", name, element("div", *actions, class_="actions"), class_="bar screen-only"),
        notice,
        element(
            "div",
            element("aside", *choices, class_="screen-only", aria_label=say("settings")),
            element("div", *results, class_="results"),
            class_="columns",
        ),
    ]
