"""The extension's notice for a LibreOffice whose Python is too old to run xl_tiebreak."""

from __future__ import annotations

from pathlib import Path

from ..wording import languages


def component() -> str:
    """The source of the job that shows the notice, with its text in every language."""
    notices = {
        lang: languages.text("calc-python-too-old", lang, {"found": "{found}"})
        for lang in languages.available()
    }
    source = Path(__file__).with_name("old_python.py.txt").read_text(encoding="utf-8")
    return source.replace("{{notices}}", ascii(notices))
