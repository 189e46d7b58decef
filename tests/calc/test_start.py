"""What can go wrong between installing the extension and its first answer, in a real LibreOffice."""

import os
import shutil

import pytest
from support.calc_user import SYSTEM_PYTHON, has_calc, needs, new_user
from support.files import WORKBOOKS

from xl_tiebreak.install import calc, calc_trial
from xl_tiebreak.install.computer import Computer

pytestmark = needs(has_calc(), "LibreOffice with python3-uno")
ALIVE = "A trial of TB_RANK gave the right rank."


@pytest.fixture
def user():
    with new_user() as user:
        assert user.xl_tiebreak("install", "calc").startswith("Installed")
        yield user


def test_a_first_start_in_a_virtual_environment_does_no_lasting_harm(user):
    user.run(SYSTEM_PYTHON, "-m", "venv", "--without-pip", "venv")
    activated = {"PATH": f"{user.home}/venv/bin:{os.defpath}"}
    shutil.copy(WORKBOOKS / "round-robin.xlsx", user.home)
    user.run("soffice", "--headless", "--convert-to", "csv", "round-robin.xlsx", environment=activated)

    said = user.xl_tiebreak("doctor", environment=activated)
    assert ALIVE in said
    assert "Start LibreOffice from the desktop" in said


def test_doctor_finds_a_dead_extension_and_its_remedy_revives_it(user):
    (user.home / "empty.csv").write_text("a\n", encoding="utf-8")
    user.run("soffice", "--headless", "--convert-to", "ods", "empty.csv")
    component = next(user.home.glob(".config/**/uno_packages/**/xl_tiebreak.oxt/component.py"))
    component.write_text("", encoding="utf-8")

    said = user.xl_tiebreak("doctor")
    assert "its functions do not answer" in said
    assert "-m xl_tiebreak install calc" in said
    user.xl_tiebreak("install", "calc")
    assert ALIVE in user.xl_tiebreak("doctor")


def test_doctor_gives_up_on_a_libreoffice_that_hangs(tmp_path, monkeypatch):
    office = tmp_path / "soffice"
    office.write_text("#!/bin/sh\nsleep 600\n", encoding="utf-8")
    office.chmod(0o755)
    computer = Computer("linux", tmp_path, "python", {"PATH": str(tmp_path)})
    (calc_trial.profile(computer) / "uno_packages/cache/uno_packages/1/xl_tiebreak.oxt").mkdir(parents=True)
    monkeypatch.setattr(calc, "_installed_version", lambda _: calc.oxt.version())
    monkeypatch.setattr(calc_trial, "SECONDS", 0.2)

    finding = calc.examine(computer)
    assert finding.is_fault
    assert "did not answer" in finding.words
