"""The command line. Each command imports what it needs, so that start-up stays quick."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from ..model.problems import InputError
from ..options.kinds import SWITCH
from ..options.language import language_named
from ..options.settings import OPTIONS, about, typed_name
from ..report.text_output import printable
from . import streams


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="xl-tiebreak", description="FIDE tie-breaks for chess crosstables.")
    parser.add_argument("--version", action="store_true", help="show the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    rank = commands.add_parser("rank", help="rank the crosstables in a file")
    _add_table_arguments(rank)
    rank.add_argument("--format", choices=("table", "csv", "json"), default="table", help="how to print")
    rank.add_argument("-o", "--output", metavar="OUT.xlsx", help="write a copy with the result sheets added")
    rank.set_defaults(run="tables.rank")
    check = commands.add_parser("check", help="compare a table's own points, tie-breaks and ranks with ours")
    _add_table_arguments(check)
    check.set_defaults(run="tables.check")
    recalc = commands.add_parser(
        "recalc", help="bring TB_ formulas and result sheets up to date, without Excel"
    )
    recalc.add_argument(
        "paths", nargs="+", metavar="PATH", help="workbooks, folders, or patterns like *.xlsx"
    )
    recalc.add_argument("-o", "--output", metavar="FOLDER", help="write copies here, and leave the originals")
    recalc.add_argument(
        "--jobs", type=int, default=1, metavar="N", help="how many workbooks to work on at once"
    )
    recalc.add_argument("--dry-run", action="store_true", help="say what would change, and write nothing")
    _add_language(recalc)
    recalc.set_defaults(run="recalc.run")
    new = commands.add_parser("new", help="make a workbook for a round robin or a Swiss")
    new.add_argument("output", metavar="OUT.xlsx")
    new.add_argument("--players", type=int, required=True, metavar="N", help="how many players or teams")
    kind = new.add_mutually_exclusive_group()
    kind.add_argument("--double", action="store_true", help="each pair meets twice")
    kind.add_argument("--swiss", type=int, metavar="ROUNDS", help="a Swiss of so many rounds")
    _add_options(new)
    new.set_defaults(run="new.run")
    install = commands.add_parser("install", help="install the functions in Excel or LibreOffice Calc")
    install.add_argument("host", choices=("excel", "calc"))
    install.add_argument("--to", metavar="FOLDER", help="only build the add-in, into this folder")
    install.set_defaults(run="setup.install")
    uninstall = commands.add_parser("uninstall", help="remove what install put there")
    uninstall.add_argument("host", nargs="?", choices=("excel", "calc"), help="both, if left out")
    uninstall.set_defaults(run="setup.uninstall")
    commands.add_parser("doctor", help="say what is installed, and what is out of step").set_defaults(
        run="setup.doctor"
    )
    return parser


def _add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", metavar="VALUE", help="the language of the messages")


def _add_table_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a workbook or a table in text, or - for standard input")
    parser.add_argument("--sheet", help="look on this sheet only")
    parser.add_argument("--range", metavar="A1:L9", help="look in this range only")
    _add_options(parser)


def _add_options(parser: argparse.ArgumentParser) -> None:
    for field, option in OPTIONS.items():
        flag, words = f"--{typed_name(field)}", about(field, "en")
        if option.kind is SWITCH:
            parser.add_argument(flag, nargs="?", const="yes", metavar="yes|no", help=words)
        else:
            parser.add_argument(flag, metavar="VALUE", help=words)


def _with_switch_values(words: Sequence[str]) -> list[str]:
    """In `--details FILE`, the file is not the switch's value."""
    switches = [f"--{typed_name(field)}" for field, option in OPTIONS.items() if option.kind is SWITCH]
    return [
        f"{word}=yes" if word in switches and SWITCH.read(following) is None else word
        for word, following in zip(words, [*words[1:], ""], strict=False)
    ]


def _complain(line: str) -> None:
    print(printable(line), file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    streams.prepare()
    parser = _parser()
    arguments = parser.parse_args(_with_switch_values(sys.argv[1:] if argv is None else argv))
    if arguments.version:
        from importlib.metadata import version

        print(f"xl-tiebreak {version('xl-tiebreak')}")
        return 0
    if not arguments.command:
        parser.print_help(sys.stderr)
        return 2
    try:
        module, _, function = arguments.run.partition(".")
        status: int = getattr(import_module(f".{module}", __name__), function)(arguments)
        sys.stdout.flush()
    except InputError as error:
        for line in error.lines(language_named(getattr(arguments, "lang", None)) or "en"):
            _complain(line)
        return 2
    except OSError as error:
        if streams.is_closed_pipe(error):
            streams.discard_the_rest()
            return 0
        _complain(f"{error.filename or 'Error'}: {error.strerror or error}.")
        return 2
    except KeyboardInterrupt:
        _complain("Stopped.")
        return 130
    return status
