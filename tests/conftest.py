import pytest
from support.files import Run

from xl_tiebreak.cli import main


@pytest.fixture
def cli(capsys):
    """Run the command line in this process."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run
