"""Empty rounds and empty boards in a TRF. The players are made up."""

from xl_tiebreak.files.trf.reader import read_trf
from xl_tiebreak.options.settings import Settings


def player(number, points, *rounds):
    start = f"001 {number:4}      Player {number}".ljust(80)
    return f"{start}{points:4.1f} {number:4}" + "".join(entry.rjust(10) for entry in rounds)


def tournament(*lines):
    (crosstable,) = read_trf("\n".join(lines), Settings())
    return crosstable.tournament


def test_an_empty_round_beyond_the_stated_number_is_no_round():
    event = tournament("XXR 1", player(1, 1, "2 w 1"), player(2, 0, "1 b 0", "0000 - -"))
    assert event.scheduled_rounds == 1


def test_a_played_round_beyond_the_stated_number_counts():
    event = tournament("XXR 1", player(1, 2, "2 w 1", "2 b 1"), player(2, 0, "1 b 0", "1 w 0"))
    assert event.scheduled_rounds == 2


def test_a_line_up_may_leave_a_board_empty():
    event = tournament(
        player(1, 0, "0000 - -"),
        player(2, 0.5, "4 w ="),
        player(3, 1, "0000 - +"),
        player(4, 0.5, "2 b ="),
        "310   1 Rooks".ljust(73) + "   1    2",
        "310   2 Pawns".ljust(73) + "   3    4",
        "300   1   1   2    0    2",
    )
    rooks, pawns = event.participants
    assert (rooks.points, pawns.points) == (0, 200)
