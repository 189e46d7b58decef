"""The English texts, the code that uses them and the catalogues stay in step."""

import ast
import string
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po
from support.files import ROOT

from xl_tiebreak.wording import Plural, languages
from xl_tiebreak.wording.catalogue import Catalogue
from xl_tiebreak.wording.messages import HARMLESS

PACKAGE = ROOT / "xl_tiebreak"
TRANSLATED = languages.available()[1:]
TAKE_A_CODE = {"problem", "Problem", "refusal", "Phrase", "Unsupported", "say", "_say", "words"}


def entries(lang):
    with open(PACKAGE / "wording" / "locale" / f"{lang}.po", "rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def blanks(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def test_the_catalogues_are_in_step_with_the_source():
    command = [sys.executable, ROOT / "tools" / "update_catalogues.py", "--check"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def test_turkish_is_complete():
    assert [entry.context for entry in entries("tr") if entry.fuzzy or not all(forms(entry.string))] == []


@pytest.mark.parametrize("lang", TRANSLATED)
def test_a_translation_has_the_same_blanks(lang):
    for entry in entries(lang):
        for form in filter(None, forms(entry.string)):
            assert blanks(form) == blanks(forms(entry.id)[-1]), entry.context


@pytest.mark.parametrize("lang", TRANSLATED)
def test_we_read_a_catalogue_as_babel_does(lang):
    ours = Catalogue(PACKAGE / "wording" / "locale" / f"{lang}.po")
    for entry in entries(lang):
        if all(forms(entry.string)) and not entry.fuzzy:
            assert ours.forms(entry.context) == forms(entry.string)


def test_a_plural_shows_the_number_that_it_follows():
    for module in languages.modules():
        for code, text in languages.texts_of(module).items():
            if isinstance(text, Plural) and not code.startswith("unit:"):
                assert text.by in blanks(text.other), code


def written_codes(node):
    if isinstance(node, ast.IfExp):
        return written_codes(node.body) + written_codes(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and node.value else []


def test_every_code_that_is_used_has_a_text():
    used = set(HARMLESS)
    for path in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call):
                name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
                if name in TAKE_A_CODE and call.args:
                    used.update(written_codes(call.args[0]))
                if name == "check_count" and len(call.args) > 2:
                    used.update(f"counted-{what}" for what in written_codes(call.args[2]))
                for keyword in call.keywords:
                    if keyword.arg == "note":
                        used.update(written_codes(keyword.value))
    assert len(used) > 200
    assert [code for code in used if languages.declared(code) is None] == []


@pytest.mark.parametrize(("points", "words"), [("1", "1 point."), ("1½", "1½ points."), ("0", "0 points.")])
def test_english_plurals(points, words):
    assert languages.text("has-place", "en", {"name": "Ada", "place": 2, "points": points}).endswith(words)


def test_a_catalogue_from_an_editor(tmp_path):
    lines = [
        'msgid ""',
        'msgstr ""',
        '"Plural-Forms: nplurals=3; plural=n==1 ? 0 : "',
        '"n<5 ? 1 : 2;\\n"',
        "",
        "#, fuzzy",
        'msgctxt "doubtful"',
        'msgid "a"',
        'msgstr "b"',
        "",
        'msgctxt "wrapped"',
        'msgid "a"',
        'msgstr ""',
        '"one \\"two\\" "',
        '"three"',
        "",
        '#~ msgctxt "gone"',
        '#~ msgid "a"',
        '#~ msgstr "b"',
    ]
    (tmp_path / "xx.po").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    catalogue = Catalogue(tmp_path / "xx.po")
    assert [catalogue.forms(code) for code in ("doubtful", "wrapped", "gone")] == [
        [],
        ['one "two" three'],
        [],
    ]
    assert [catalogue.plural_form(n) for n in (1, 3, 7)] == [0, 1, 2]


def test_an_english_ranking_loads_no_catalogue(tmp_path):
    (tmp_path / "a.csv").write_text("Name,1,2\nAda,*,1\nBen,0,*\n", encoding="utf-8")
    code = (
        "import sys; from xl_tiebreak.cli import main;"
        "print(main(['rank', sys.argv[1], '--tiebreaks', 'DE, Sonneborn-Berger', '--lang', 'en']),"
        " 'xl_tiebreak.wording.catalogue' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code, tmp_path / "a.csv"], cwd=ROOT)
    assert printed.split()[-2:] == [b"0", b"False"]
