"""The cell functions for xlwings. They have no type hints, because xlwings reads hints as converters."""

import inspect

import xlwings as xw

from .. import functions
from ..wording.help import ARGUMENT_HELP, CATEGORY, FUNCTION_HELP
from .caller import accept_any_caller, caller_of
from .ranges import Cells

accept_any_caller()


def _cell_function(function):
    function.__doc__ = FUNCTION_HELP[function.__name__]
    for name in inspect.signature(function).parameters:
        if name != "caller":
            function = xw.arg(name, Cells, doc=ARGUMENT_HELP[name])(function)
    # With call_in_wizard=False, the functions would return 0 as a workbook opens (xlwings issue 1574).
    return xw.func(category=CATEGORY)(function)


@_cell_function
def TB_RANK(crosstable, tiebreaks=None, options=None, caller=None):
    return functions.tb_rank(crosstable, tiebreaks, options, caller_of(caller))


@_cell_function
def TB_STANDINGS(crosstable, tiebreaks=None, options=None):
    return functions.tb_standings(crosstable, tiebreaks, options)


@_cell_function
def TB_MINITABLE(crosstable, player, tiebreaks=None, options=None):
    return functions.tb_minitable(crosstable, player, tiebreaks, options)


@_cell_function
def TB_EXPLAIN(crosstable, player, tiebreaks=None, options=None):
    return functions.tb_explain(crosstable, player, tiebreaks, options)


@_cell_function
def TB_VALUE(crosstable, tiebreak, tiebreaks=None, options=None, caller=None):
    return functions.tb_value(crosstable, tiebreak, tiebreaks, options, caller_of(caller))


@_cell_function
def TB_CHECK(crosstable, options=None):
    return functions.tb_check(crosstable, options)
