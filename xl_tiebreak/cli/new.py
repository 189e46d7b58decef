"""The new command."""

from __future__ import annotations

import argparse
import os

from ..cells.text import printable
from ..files import disk
from ..model.problems import refusal
from ..options import parsing
from ..options.settings import OPTIONS
from ..templates.workbook import Plan, draw, finish
from ..wording.languages import ENGLISH, Language


def run(arguments: argparse.Namespace) -> int:
    if not arguments.output.lower().endswith(".xlsx"):
        raise refusal("new-ending")
    if os.path.lexists(arguments.output):
        raise refusal("new-exists", path=arguments.output)
    if arguments.swiss is not None and arguments.swiss < 1:
        raise refusal("new-no-rounds")
    stated = parsing.from_mapping({name: getattr(arguments, name) for name in OPTIONS})
    groups = tuple(name.strip() for name in arguments.groups.split(",")) if arguments.groups else ()
    plan = Plan(
        players=arguments.players,
        double=arguments.double,
        swiss_rounds=arguments.swiss or 0,
        settings=stated,
        groups=groups,
        is_live=not arguments.no_addin,
    )
    disk.write(arguments.output, finish(draw(plan)))
    print(printable(Language(stated.lang or ENGLISH)("new-made", path=arguments.output)))
    return 0
