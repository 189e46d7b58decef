"""The commands with their arguments, and reading a command line."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from ..options.kinds import SWITCH
from ..options.language import language_named
from ..options.settings import OPTIONS, about, typed_name
from ..wording.languages import ENGLISH, text
from .plain_line import PlainLine

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

_USUAL_WIDTH = 78


class _Arguments:
    """Adds arguments to a parser. Their help is looked up only if it will be shown, in `help_lang`."""

    def __init__(self, parser: Any, help_lang: str | None) -> None:
        self.parser = parser
        self.help_lang = help_lang

    def help(self, code: str) -> str:
        return text(f"usage:{code}", self.help_lang) if self.help_lang else ""

    def add(self, *names: str, code: str = "", **how: Any) -> None:
        """The help is the text "usage:CODE", and the code is the argument's name unless it is given."""
        self.parser.add_argument(*names, help=self.help(code or names[-1].lstrip("-")), **how)

    def add_options(self, *fields: str) -> None:
        """A flag for each of these options, or for all."""
        for field in fields or OPTIONS:
            flag, words = f"--{typed_name(field)}", about(field, self.help_lang) if self.help_lang else ""
            if OPTIONS[field].kind is SWITCH:
                self.parser.add_argument(flag, nargs="?", const="yes", metavar="yes|no", help=words)
            else:
                self.parser.add_argument(flag, metavar="VALUE", help=words)


def _table(arguments: _Arguments) -> None:
    arguments.add("file", metavar="FILE")
    _where_and_how(arguments)


def _where_and_how(arguments: _Arguments) -> None:
    arguments.add("--sheet")
    arguments.add("--range", metavar="A1:L9")
    arguments.add_options()


def _rank(arguments: _Arguments) -> None:
    _table(arguments)
    arguments.add("--format", choices=("table", "csv", "json", "html"), default="table")
    arguments.add("-o", "--output", metavar="OUT.xlsx", code="output-copy")
    arguments.add("--force", action="store_true")


def _outlook(arguments: _Arguments) -> None:
    _table(arguments)
    arguments.add("--player", metavar="P")
    arguments.add("--format", choices=("table", "csv", "json"), default="table")


def _recalc(arguments: _Arguments) -> None:
    arguments.add("paths", nargs="+", metavar="PATH")
    arguments.add("-o", "--output", metavar="FOLDER", code="output-folder")
    arguments.add("--force", action="store_true")
    arguments.add("--jobs", type=int, default=1, metavar="N")
    arguments.add("--dry-run", action="store_true")
    arguments.add_options("lang")


def _publish(arguments: _Arguments) -> None:
    arguments.add("paths", nargs="+", metavar="PATH", code="paths-to-publish")
    arguments.add("-o", "--output", metavar="FOLDER", required=True, code="output-site")
    _where_and_how(arguments)


def _new(arguments: _Arguments) -> None:
    arguments.add("output", metavar="OUT.xlsx", code="output-new")
    arguments.add("--players", type=int, required=True, metavar="N")
    one_of = _Arguments(arguments.parser.add_mutually_exclusive_group(), arguments.help_lang)
    one_of.add("--double", action="store_true")
    one_of.add("--swiss", type=int, metavar="ROUNDS")
    arguments.add("--groups", metavar="U8,U10")
    arguments.add("--no-addin", action="store_true")
    arguments.add_options()


def _install(arguments: _Arguments) -> None:
    arguments.add("host", choices=("excel", "calc", "page"))
    arguments.add("--to", metavar="FOLDER")
    arguments.add_options("lang")


def _uninstall(arguments: _Arguments) -> None:
    arguments.add("host", nargs="?", choices=("excel", "calc"), code="host-or-both")
    arguments.add_options("lang")


def _doctor(arguments: _Arguments) -> None:
    arguments.add_options("lang")


class Command(NamedTuple):
    """Its line in --help is the text "usage:NAME"."""

    add_arguments: Callable[[_Arguments], None]
    run: str
    """The module of this package and its function. They are imported only when the command is run."""


COMMANDS = {
    "rank": Command(_rank, run="tables.rank"),
    "check": Command(_table, run="tables.check"),
    "outlook": Command(_outlook, run="outlook.run"),
    "recalc": Command(_recalc, run="recalc.run"),
    "publish": Command(_publish, run="publish.run"),
    "new": Command(_new, run="new.run"),
    "install": Command(_install, run="setup.install"),
    "uninstall": Command(_uninstall, run="setup.uninstall"),
    "doctor": Command(_doctor, run="setup.doctor"),
}


_OF_ONE_FILE = ("rank", "check", "outlook")


def read(words: Sequence[str]) -> "Namespace":
    """The arguments of a command line. For help or a mistake, argparse prints and exits."""
    if words and words[0] in _OF_ONE_FILE:
        command, *rest = words
        line = PlainLine()
        COMMANDS[command].add_arguments(_Arguments(line, help_lang=None))
        if values := line.read(rest):
            return cast("Namespace", SimpleNamespace(command=command, version=False, **values))
    return parser_for(words).parse_args(words)


def parser_for(words: Sequence[str]) -> "ArgumentParser":
    """A parser for this command line. It knows the arguments of the command that is named, and of no other."""
    import argparse

    named = next((word for word in words if word in COMMANDS), None)
    may_show_help = named is None or any(word.startswith(("-h", "--h")) for word in words)
    help_lang = _language_in(words) if may_show_help else None
    # Left to itself, argparse loads shutil and three compression libraries to ask for the terminal's width.
    formatter = partial(argparse.HelpFormatter, width=None if may_show_help else _USUAL_WIDTH)
    parser = argparse.ArgumentParser(prog="xl-tiebreak", formatter_class=formatter)
    top = _Arguments(parser, help_lang)
    parser.description = top.help("program")
    top.add("--version", action="store_true")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    starts_with_command = named is not None and words[0] == named
    for name in [words[0]] if starts_with_command else COMMANDS:
        own_parser = commands.add_parser(name, help=top.help(name), formatter_class=formatter)
        if name == named:
            COMMANDS[name].add_arguments(_Arguments(own_parser, help_lang))
    return parser


def _language_in(words: Sequence[str]) -> str:
    parts = [part for word in words for part in word.split("=", 1)]
    stated = [value for flag, value in pairwise(parts) if flag == "--lang"]
    return (language_named(stated[-1]) if stated else None) or ENGLISH


def with_switch_values(words: Sequence[str]) -> list[str]:
    """In `--details FILE`, the file is not the switch's value."""
    switches = [f"--{typed_name(field)}" for field, option in OPTIONS.items() if option.kind is SWITCH]
    return [
        f"{word}=yes" if word in switches and SWITCH.read(following) is None else word
        for word, following in pairwise([*words, ""])
    ]
