"""The command line. Each command imports what it needs, so that start-up stays quick."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence

from .book import Book
from .events import Request, rank_book, request_of, settings_of, warning_lines
from .files import disk, sources
from .problems import InputError
from .report import text_output
from .report.text_output import printable
from .settings import OPTIONS

_OPTION_HELP = {
    "tiebreaks": 'the list, such as "DE, BH/C1, SB" (default: DE alone)',
    "system": "swiss or round-robin (default: told from the table)",
    "scoring": "points for a win, a draw and a loss, such as 3-1-0",
    "rules": "the edition of C.07: 2026 or 2024",
    "round": "standings after this round",
    "unrated": "the rating that an unrated player counts as",
    "withdrawn": "keep, or drop those who played under half of a round robin",
    "seed": "the text that fixes LOTS",
    "teams": "whether this is a team event: yes or no",
    "primary": "the score that ranks teams: mp or gp",
    "match_scoring": "match points for a win, a draw and a loss (default: 2-1-0)",
    "details": "add the Calculations sheet",
    "show": "columns to copy into the standings, such as Club,Category",
    "lang": "en or tr",
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="xl-tiebreak", description="FIDE tie-breaks for chess crosstables.")
    parser.add_argument("--version", action="store_true", help="show the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    rank = commands.add_parser("rank", help="rank the crosstables in a file")
    _add_table_arguments(rank)
    rank.add_argument("--format", choices=("table", "csv", "json"), default="table", help="how to print")
    rank.add_argument("-o", "--output", metavar="OUT.xlsx", help="write a copy with the result sheets added")
    rank.set_defaults(run=_rank)
    check = commands.add_parser("check", help="compare a table's own points, tie-breaks and ranks with ours")
    _add_table_arguments(check)
    check.set_defaults(run=_check)
    return parser


def _add_table_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a workbook or a table in text, or - for standard input")
    parser.add_argument("--sheet", help="look on this sheet only")
    parser.add_argument("--range", metavar="A1:L9", help="look in this range only")
    for name in OPTIONS:
        flag = "--" + name.replace("_", "-")
        if name in ("teams", "details"):
            parser.add_argument(flag, nargs="?", const="yes", metavar="yes|no", help=_OPTION_HELP[name])
        else:
            parser.add_argument(flag, metavar="VALUE", help=_OPTION_HELP[name])


def _flags(arguments: argparse.Namespace) -> dict[str, str]:
    return {name: value for name in ("sheet", "range", *OPTIONS) if (value := getattr(arguments, name))}


def complain(line: str) -> None:
    print(printable(line), file=sys.stderr)


def _opened(arguments: argparse.Namespace) -> tuple[Book, Request]:
    request = request_of(_flags(arguments))
    book = sources.open_book(disk.read(arguments.file))
    arguments.lang = settings_of(book, request).lang
    return book, request


def _check(arguments: argparse.Namespace) -> int:
    from .checking import check_book

    rows, differences, problems = check_book(*_opened(arguments))
    for line in text_output.aligned(rows):
        print(printable(line))
    if problems:
        raise InputError(*problems)
    return 1 if differences else 0


def _rank(arguments: argparse.Namespace) -> int:
    book, request = _opened(arguments)
    events = rank_book(book, request)
    if arguments.output:
        from .files.output import write_results

        write_results(arguments.file, book, events, request, arguments.output)
    if arguments.format != "table" and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    formats = {"table": text_output.as_table, "csv": text_output.as_csv, "json": text_output.as_json}
    sys.stdout.write(formats[arguments.format](events))
    for line in warning_lines(events):
        complain(line)
    return 0


def _with_switch_values(words: Sequence[str]) -> list[str]:
    """In `--details FILE`, the file is not the switch's value."""
    return [
        f"{word}=yes"
        if word in ("--teams", "--details") and OPTIONS["teams"].read(following) is None
        else word
        for word, following in zip(words, [*words[1:], ""], strict=False)
    ]


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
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
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        for line in error.lines(OPTIONS["lang"].read(getattr(arguments, "lang", None)) or "en"):
            complain(line)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        complain(f"{error.filename or 'Error'}: {error.strerror or error}.")
        return 2
    except KeyboardInterrupt:
        complain("Stopped.")
        return 130
    return status
