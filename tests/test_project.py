"""The shape of the package, and the texts that must stay in step with it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.files import ROOT


@pytest.mark.skipif(sys.platform == "win32", reason="The linter's compiled part does not load under Wine")
def test_imports_run_one_way():
    """The layers are listed in pyproject.toml. Imports inside functions count too."""
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


def test_the_core_loads_no_spreadsheet_library():
    code = "import sys, xl_tiebreak, xl_tiebreak.functions; print({'xlwings', 'openpyxl'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_links_in_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md"), *(ROOT / "workbooks").glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
