"""The two cells of a round on a Berger card, put together as one."""

from __future__ import annotations

from ...cells.text import Value, text, whole
from ..notation.autoconverted import was_half
from ..table import Table


def result_row(table: Table, player: int) -> int:
    """The row of a player's results."""
    row = table.rows[player]
    has_opponents_there = bool(table.opponent_rows) and table.opponent_rows[player] == row
    return table.second_lines[row] if has_opponents_there else row


def card_values(table: Table, column: int) -> list[Value]:
    """Everyone's opponent and result in one round, written as `12:1`."""
    lines, size = table.sheet.rows, len(table.rows)
    free_round = size + 1 if size % 2 else None  # Berger's tables pair an odd field against one more number.
    values: list[Value] = []
    for player, row in enumerate(table.opponent_rows):
        opponent, result = lines[row][column], lines[result_row(table, player)][column]
        number, written = whole(opponent), "½" if was_half(result) else text(result)
        if number and number not in (free_round, player + 1):
            values.append(f"{number}:{written}")
        else:
            values.append(written or "--" if text(opponent) else written)
    return values
