"""The whole suite once more, in Windows Python, where `.ci/wine setup` has been run."""

import os
import subprocess
import sys

import pytest
from support.files import ROOT

WINE = ROOT / ".ci" / "wine"


@pytest.mark.skipif(sys.platform != "linux", reason="Wine is set up on Linux only")
def test_the_suite_passes_in_windows_python():
    if subprocess.run([WINE, "ready"], check=False).returncode and not os.environ.get("CI"):
        pytest.skip("needs Wine: run .ci/wine setup")
    assert subprocess.run([WINE, "test"], check=False).returncode == 0
