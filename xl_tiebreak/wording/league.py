"""League tables: penalties and bonuses, the record, and the games still outstanding."""

from . import Texts

TEXTS: Texts = {
    "adjustment": "Adjustment",
    "adjustment-of": "Adjustment ({score})",
    "adjustment-note": "The scores include the adjustments. As an opponent in Buchholz and Sonneborn-Berger, everyone counts without them.",
    "points-adjusted": "{score} ({earned} earned, adjusted by {amount})",
    "has-penalty": "That is {earned} earned, less a penalty of {amount}.",
    "has-bonus": "That is {earned} earned, plus a bonus of {amount}.",
    "adjust-advice": " To add its figures, state adjust={heading}.",
    "adjust-no-column": 'The option adjust names "{name}", but there is no such column. The columns are: {names}.',
    "adjust-needs-columns": 'The option adjust names "{name}", but this table has no further columns. It needs a crosstable with a row for each participant.',
    "adjust-column-twice": 'Two columns are headed "{name}". Rename one, so that it is clear which to add.',
    "adjust-one-column": "The option adjust takes one column. Only teams have a second score to adjust.",
    "adjust-token": '"{found}" is not a number of points to add. Write a penalty as -1 and a bonus as 1.',
    "penalty-adds-points": 'The figures under "{heading}" are all positive, so they were added. To take points away, write a minus sign: -1.',
    "adjustment-to-come": "This penalty or bonus is for round {round}, which has no results, so it is not counted yet.",
    "team-adjustments-left-out": "This penalty or bonus is a team's, so it is not counted for the players.",
    "adjustments-not-writable": "A crosstable cannot hold this penalty or bonus together with all that these tie-breaks need, so no workbook was written. Rank the file itself, without -o.",
    "expected-adjustment": "points in columns 8-11 and 14-17, a round in 20-22, and numbers from 24-27 on",
    "copied-prizes": "Prizes",
    "record-played": "Played",
    "record-won": "Won",
    "record-drawn": "Drawn",
    "record-lost": "Lost",
    "record-note": "Played, Won, Drawn and Lost include forfeits, but not byes.",
    "record-of-totals-note": "The table gives only each pair's total, so Played, Won, Drawn and Lost count those totals, not single games.",
    "outstanding": "Still to be played: {count}.",
    "outstanding-in-round": "Round {round}: {games}",
    "outstanding-more": "And {count} more.",
}
