"""An ordinary command line is read without argparse, and must mean just what it would mean to argparse."""

import random
from argparse import Namespace

import pytest

from xl_tiebreak.cli import grammar
from xl_tiebreak.options.settings import OPTIONS, typed_name

COMMANDS = ("rank", "check", "outlook")
FLAGS = [f"--{typed_name(field)}" for field in OPTIONS]
FLAGS += ["--sheet", "--range", "--format", "--player", "-o", "--output", "--force", "--tie", "--", "--x"]
VALUES = ["a.csv", "DE, BH/C1", "yes", "no", "csv", "html", "Sex=F", "rank", "", " ", "-", "-1", "-a b", "--"]


def by_argparse(words):
    return vars(grammar.parser_for(words).parse_args(words))


def random_line(chance):
    parts = [["a.csv"]] if chance.random() < 0.9 else []
    for _ in range(chance.randrange(4)):
        flag, value = chance.choice(FLAGS), chance.choice(VALUES)
        parts += chance.choices([[flag, value], [f"{flag}={value}"], [flag], [value]], weights=[5, 3, 1, 1])
    chance.shuffle(parts)
    return grammar.with_switch_values([chance.choice(COMMANDS), *(word for part in parts for word in part)])


@pytest.mark.parametrize("command", COMMANDS)
def test_an_ordinary_line_does_without_argparse(command):
    words = grammar.with_switch_values(
        [command, "--details", "a.csv", "--match-scoring=3-1-0", "--only", "Sex=F"]
    )
    arguments = grammar.read(words)
    assert not isinstance(arguments, Namespace)
    assert (arguments.file, arguments.details, arguments.match_scoring) == ("a.csv", "yes", "3-1-0")
    assert vars(arguments) == by_argparse(words)


@pytest.mark.parametrize("command", COMMANDS)
def test_no_flag_is_declared_in_a_way_that_only_argparse_knows(command):
    """A new flag with a type or an action fails here, until `PlainLine` leaves it to argparse."""
    declared = []

    class Recorder:
        def add_argument(self, *flags, **how):
            declared.append(how)

    grammar.COMMANDS[command].add_arguments(grammar._Arguments(Recorder(), help_lang=None))
    known = {"help", "metavar", "choices", "default", "nargs", "const", "action"}
    assert all(set(how) <= known for how in declared)
    assert {how.get("action") for how in declared} <= {None, "store_true"}
    assert {how.get("nargs") for how in declared} <= {None, "?"}


def test_whatever_is_read_plainly_means_the_same_to_argparse():
    chance = random.Random(1)
    read_plainly = 0
    for words in (random_line(chance) for _ in range(1000)):
        try:
            arguments = grammar.read(words)
        except SystemExit:
            continue  # Only argparse refuses.
        if not isinstance(arguments, Namespace):
            read_plainly += 1
            assert vars(arguments) == by_argparse(words), words
    assert 300 < read_plainly < 700
