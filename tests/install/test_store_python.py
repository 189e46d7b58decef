"""Installing from the Microsoft Store's Python, with its folders laid out by hand."""

import os

import pytest

from xl_tiebreak.install import excel as install
from xl_tiebreak.install import xlam as addin
from xl_tiebreak.install.computer import Computer
from xl_tiebreak.model.problems import InputError

APP = "PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"
ALIAS = rf"C:\Users\Ada\AppData\Local\Microsoft\WindowsApps\{APP}\python.exe"
BASE = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_3.12.2800.0_x64__qbz5n2kfra8p0"
START = "Microsoft/Excel/XLSTART/xl_tiebreak.xlam"
REAL = f"AppData/Roaming/{START}"
PRIVATE = f"AppData/Local/Packages/{APP}/LocalCache/Roaming/{START}"


@pytest.fixture(params=[ALIAS, r"C:\chess\venv\Scripts\python.exe"], ids=["store", "venv"])
def store(request, tmp_path):
    return Computer("win32", tmp_path, request.param, {}, BASE)


@pytest.fixture
def ordinary(tmp_path):
    (tmp_path / "python.exe").write_text("")
    return Computer("win32", tmp_path, str(tmp_path / "python.exe"), {}, str(tmp_path))


def put(computer, *places):
    for place in places:
        install.build_into(computer, str((computer.home / place).parent))


def add_ins(home):
    return sorted(path.relative_to(home).as_posix() for path in home.rglob(addin.NAME))


def test_install_refuses_and_says_what_to_do(store):
    with pytest.raises(InputError, match=r"Microsoft Store.*python\.org.*-m xl_tiebreak install excel"):
        install.install(store)
    assert add_ins(store.home) == []


def test_building_into_a_folder_warns(store):
    assert "Excel cannot use it" in install.build_into(store, str(store.home))[-1]


@pytest.mark.parametrize(("places", "status"), [((), 0), ((PRIVATE, REAL), 1), ((REAL,), 1)])
def test_doctor_never_says_that_all_is_well(store, cli, monkeypatch, places, status):
    put(store, *places)
    monkeypatch.setattr(Computer, "here", lambda _: store)
    monkeypatch.setattr("xl_tiebreak.install.calc._unopkg", lambda _: None)
    done = cli("doctor")
    assert (done.status, "python.org" in done.out, "in step" in done.out) == (status, True, False)


def test_doctor_leaves_another_pythons_add_in_to_that_python(store, ordinary):
    install.install(ordinary)
    assert install.examine(store).words.endswith(f"{ordinary.command} doctor")


def test_uninstall_removes_the_private_copy_too(store):
    put(store, PRIVATE, REAL)
    assert (len(install.uninstall(store)), add_ins(store.home)) == (2, [])


def test_an_ordinary_python_mends_what_the_store_left(store, ordinary):
    put(store, PRIVATE)
    finding = install.examine(ordinary)
    assert ("where Excel does not look" in finding.words, finding.remedy) == (True, "install excel")
    install.install(ordinary)
    assert add_ins(ordinary.home) == [REAL]


def test_a_python_from_the_install_manager_is_ordinary(ordinary):
    base = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.PythonManager_25.0_x64__qbz5n2kfra8p0"
    install.install(ordinary._replace(base_prefix=base))
    assert add_ins(ordinary.home) == [REAL]


def test_a_write_that_is_redirected_anyway_is_noticed(ordinary, monkeypatch):
    real, private, realpath = ordinary.home / REAL, ordinary.home / PRIVATE, os.path.realpath
    private.parent.mkdir(parents=True)
    monkeypatch.setattr(
        os.path, "realpath", lambda path, **how: realpath(private if str(path) == str(real) else path, **how)
    )
    with pytest.raises(InputError, match="where Excel does not look"):
        install.install(ordinary)
    assert add_ins(ordinary.home) == []
