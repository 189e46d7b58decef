"""New event: one small dialog, and then a ready workbook in a window of its own."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Any

from ..actions.open_book import Message
from ..model.problems import InputError
from ..templates.answers import SYSTEMS, Answers, plan_of
from ..templates.workbook import draw, finish
from ..wording.languages import Language
from .notation import SERVICE
from .office import Office, named_values, struct
from .ranges import adopt

# A dialog's units are a quarter of a character wide and an eighth of one high.
_MARGIN, _ROW, _HEIGHT = 8, 17, 13
_LABEL, _NUMBER, _BUTTON, _INSIDE = 110, 36, 52, 200
_OK, _CANCEL = 1, 2  # com.sun.star.awt.PushButtonType
_POSITION = 3  # com.sun.star.awt.PosSize.POS


def new_event(office: Office) -> None:
    """Ask until the answers make a workbook or the user cancels. What was typed stays in the dialog."""
    answers: Answers | None = Answers()
    while answers and (answers := _ask(office, answers)):
        try:
            data = finish(draw(plan_of(answers, office.lang)))
        except InputError as error:
            title = Language(office.lang)("box-title")
            office.alert(Message("\n".join(error.lines(office.lang)), is_refusal=True, title=title))
        else:
            open_untitled(office, data)
            return


def open_untitled(office: Office, data: bytes) -> Any:
    """Open a workbook as a new document, so that saving it asks for a name."""
    with tempfile.TemporaryDirectory(prefix="xl_tiebreak-", ignore_cleanup_errors=True) as folder:
        path = Path(folder, "event.xlsx")
        path.write_bytes(data)
        document = office.service("frame.Desktop").loadComponentFromURL(
            path.as_uri(), "_default", 0, named_values(AsTemplate=True)
        )
    adopt(document, SERVICE)
    return document


class _Form:
    """A dialog that is filled from the top down. The Tab key follows the same order."""

    def __init__(self, office: Office, title: str) -> None:
        self._office = office
        self._model = office.service("awt.UnoControlDialogModel")
        self._model.Title, self._model.Width = title, _INSIDE + 2 * _MARGIN
        self._top = _MARGIN

    def add(self, kind: str, *, left: int = 0, width: int = _INSIDE, **properties: Any) -> Any:
        """Put a control in the present row, and return its model."""
        control = self._model.createInstance(f"com.sun.star.awt.UnoControl{kind}Model")
        index = len(self._model.getElementNames())
        place = {"PositionX": _MARGIN + left, "PositionY": self._top, "Width": width, "Height": _HEIGHT}
        for name, value in (place | {"TabIndex": index, "Name": f"control{index}"} | properties).items():
            setattr(control, name, value)
        self._model.insertByName(control.Name, control)
        return control

    def next_row(self) -> None:
        self._top += _ROW

    def row(self, kind: str, **properties: Any) -> Any:
        control = self.add(kind, **properties)
        self.next_row()
        return control

    def number(self, label: str, text: str) -> Any:
        self.add("FixedText", width=_LABEL, Label=label, PositionY=self._top + 2)
        return self.row("Edit", left=_LABEL, width=_NUMBER, Text=text)

    def is_accepted(self, first: Any) -> bool:
        """Show the dialog until OK or Cancel is pressed. Typing replaces the text of the control `first`."""
        self._model.Height = self._top + _MARGIN // 2
        dialog, window = self._office.service("awt.UnoControlDialog"), self._office.frame.getContainerWindow()
        dialog.setModel(self._model)
        dialog.setVisible(False)
        dialog.createPeer(window.getToolkit(), window)
        outer, own = window.getPosSize(), dialog.getPosSize()
        dialog.setPosSize((outer.Width - own.Width) // 2, (outer.Height - own.Height) // 3, 0, 0, _POSITION)
        field = dialog.getControl(first.Name)
        field.setFocus()
        field.setSelection(struct("awt.Selection", Min=0, Max=len(first.Text)))
        try:
            return bool(dialog.execute())
        finally:
            dialog.dispose()


def _ask(office: Office, before: Answers) -> Answers | None:
    say = Language(office.lang)
    form = _Form(office, say("calc-new-title"))
    players = form.number(say("calc-ask-players"), before.players)
    systems = {
        system: form.row("RadioButton", Label=say(f"calc-ask:{system}"), State=int(system == before.system))
        for system in SYSTEMS
    }
    rounds = form.number(say("calc-ask-rounds"), before.rounds)
    teams = form.row("CheckBox", Label=say("calc-ask-teams"), State=int(before.teams))
    form.row("FixedText", Label=say("calc-ask-groups"))
    groups = form.row("Edit", Text=before.groups)
    ok_left = _INSIDE - 2 * _BUTTON - _MARGIN // 2
    form.add(
        "Button", left=ok_left, width=_BUTTON, Label=say("calc-ok"), PushButtonType=_OK, DefaultButton=True
    )
    form.row(
        "Button", left=_INSIDE - _BUTTON, width=_BUTTON, Label=say("calc-cancel"), PushButtonType=_CANCEL
    )
    if not form.is_accepted(first=players):
        return None
    return Answers(
        players=players.Text,
        system=next(system for system, button in systems.items() if button.State),
        rounds=rounds.Text,
        teams=bool(teams.State),
        groups=groups.Text,
    )
