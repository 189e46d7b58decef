"""The shape of the package, and the texts that must stay in step with it."""

import ast
import re
import string
import subprocess
import sys

import pytest
from support.files import ROOT

from xl_tiebreak.wording.messages import HARMLESS, MESSAGES
from xl_tiebreak.wording.reports import WORDS

PACKAGE = ROOT / "xl_tiebreak"
HOSTS = {"xlwings", "openpyxl", "excel", "files", "calc", "formulas", "cli", "recalc"}
MUST_NOT_IMPORT = {
    "rules": HOSTS | {"crosstable", "report", "functions", "messages", "settings"},
    "crosstable": HOSTS | {"report", "functions"},
    "report": HOSTS | {"functions"},
    "functions.py": HOSTS,
}


@pytest.mark.parametrize("layer", MUST_NOT_IMPORT)
def test_imports_point_inwards(layer):
    for path in [PACKAGE / layer] if layer.endswith(".py") else (PACKAGE / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level == 1 and not layer.endswith(".py"):
                continue
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                names = (
                    [node.module] if getattr(node, "module", None) else [alias.name for alias in node.names]
                )
                assert MUST_NOT_IMPORT[layer].isdisjoint(name.split(".")[0] for name in names), path


def test_the_core_loads_no_spreadsheet_library():
    code = "import sys, xl_tiebreak, xl_tiebreak.functions; print({'xlwings', 'openpyxl'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_both_languages_fill_the_same_blanks():
    for code, texts in [*MESSAGES.items(), *WORDS.items()]:
        english, turkish = (
            {name for _, name, _, _ in string.Formatter().parse(text) if name} for text in texts
        )
        assert english == turkish, code


def test_every_problem_has_its_wording():
    source = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    used = set(re.findall(r'(?:[pP]roblem\(|refusal\(|note=|Verdict\(None, )\s*"([a-z-]+)"', source))
    assert len(used) > 40
    assert used | HARMLESS <= set(MESSAGES)


def test_links_in_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md"), *(ROOT / "workbooks").glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
