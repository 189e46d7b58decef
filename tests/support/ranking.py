"""A table of rows, read and ranked, for tests that look further in than `xl_tiebreak.rank` shows."""

from xl_tiebreak.cells.sheet import sheet_of
from xl_tiebreak.crosstable.reader import read_one
from xl_tiebreak.options.parsing import from_mapping
from xl_tiebreak.standings.ranked import work_out


def ranked_rows(rows, **options):
    settings = from_mapping(options)
    return work_out(read_one(sheet_of(rows), settings), settings)
