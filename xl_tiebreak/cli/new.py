"""The new command."""

from __future__ import annotations

import argparse
import os

from ..files import disk
from ..model.problems import failure
from ..options import settings
from ..templates.workbook import Plan, draw, finish


def run(arguments: argparse.Namespace) -> int:
    if not arguments.output.lower().endswith(".xlsx"):
        raise failure("The name of the workbook must end in .xlsx.")
    if os.path.lexists(arguments.output):
        raise failure(f"{arguments.output} exists already, and would be lost. Choose a new name.")
    if arguments.swiss is not None and arguments.swiss < 1:
        raise failure("A Swiss needs at least one round.")
    stated = settings.from_mapping({name: getattr(arguments, name) for name in settings.OPTIONS})
    disk.write(
        arguments.output,
        finish(draw(Plan(arguments.players, arguments.double, arguments.swiss or 0, stated))),
    )
    print(f"Made {arguments.output}.")
    return 0
