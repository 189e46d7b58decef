"""Why somebody has their place, in words."""

from __future__ import annotations

from collections.abc import Callable

from ..cells.text import halves
from ..rules.trace import Group, MiniTable, Step
from .view import Separation, View
from .words import MOST_NAMED


def decided_by(view: View, line: int) -> tuple[str, Separation | None]:
    """What parts a line of the standings from the one above, or the top of a tied group from the one below."""
    is_shared = view.order[line] in view.sharing_a_rank
    if from_above := view.separations.get(line):
        reason = _compared(view, line, below=line)
        return (f"{view.words('shared')}. {reason}" if is_shared else reason), from_above
    if is_shared:
        return view.words("shared"), None
    if from_below := view.separations.get(line + 1):
        return _compared(view, line, below=line + 1), from_below
    return view.words("points"), None


def _compared(view: View, line: int, below: int) -> str:
    """The tie-break between the line `below` and the one above it, as seen from `line`, one of the two."""
    upper, lower = view.order[below - 1], view.order[below]
    separation = view.separations.get(below)
    if separation is None:
        name = view.words("points")
        upper_value, lower_value = (halves(view.ranking.points[member]) for member in (upper, lower))
    elif separation.table is None:
        name = view.tiebreak(separation.step)
        position = separation.step.position
        upper_value, lower_value = view.value(position, upper), view.value(position, lower)
    else:
        table = separation.step.tables[separation.table]
        name = _with_measure(view, view.tiebreak(separation.step), table)
        upper_value, lower_value = _at_least(view, table, upper), _at_most(view, table, lower)
    if line == below:
        return view.words("behind", tiebreak=name, own=lower_value, other=upper_value, name=view.name(upper))
    return view.words("ahead", tiebreak=name, own=upper_value, other=lower_value, name=view.name(lower))


def _with_measure(view: View, name: str, table: MiniTable) -> str:
    """A tie-break's name, and what a team event's table compared unless the name says so already."""
    measure = view.measure(table)
    if not measure or measure.lower() in name.lower():
        return name
    return f"{name}, {measure.replace('İ', 'i').lower()}"  # Python would lower İ to i and a second dot.


def _score_is_open(table: MiniTable, member: int) -> bool:
    """Whether missing games could still change the member's separate score."""
    return bool(table.bounds) and table.bounds[member].lowest != table.bounds[member].highest


def _at_least(view: View, table: MiniTable, member: int) -> str:
    if _score_is_open(table, member):
        return view.words("at-least", score=halves(table.bounds[member].lowest))
    return halves(table.scores[member])


def _at_most(view: View, table: MiniTable, member: int) -> str:
    if _score_is_open(table, member):
        return view.words("at-most", score=halves(table.bounds[member].highest))
    return halves(table.scores[member])


def outcome(view: View, step: Step, table: MiniTable) -> list[str]:
    """What a mini-table decided or why it decided nothing, and what becomes of those still level."""
    return [*_verdict(view, table), *_what_follows(view, step, table)]


def _verdict(view: View, table: MiniTable) -> list[str]:
    say = view.words
    if table.bounds:
        return _under_6_3(view, table)
    if not table.separates:
        if table.boards:
            return [say("boards-equal")]
        return [say("all-equal", score=halves(table.scores[table.members[0]]))]
    order = _order(view, table.parts, lambda member: halves(table.scores[member]))
    if table.boards:
        return [f"{view.measure(table)}. {say('boards-order', order=order)}"]
    return [say("order", order=order)]


def _what_follows(view: View, step: Step, table: MiniTable) -> list[str]:
    say = view.words
    if table.separates:
        still_level = [part for part in table.parts if len(part) > 1]
        return [say("start-again", names=view.names(view.in_order(part))) for part in still_level]
    if table.basis and _has_next_table(step, table):  # Teams go on to their other score, or to the boards.
        return []
    following = view.ranked.tiebreaks[step.position + 1 :]
    if following:
        return [say("goes-on", tiebreak=say.tiebreak(following[0]))]
    return [say("they-share", place=view.rank[table.members[0]])]


def _has_next_table(step: Step, table: MiniTable) -> bool:
    return any(later.parent is not None and step.tables[later.parent] is table for later in step.tables)


def _under_6_3(view: View, table: MiniTable) -> list[str]:
    """Each place that was certain in spite of the missing games, and why the next one was not."""
    say = view.words
    any_met = any(encounter.counted for own in table.encounters.values() for encounter in own.values())
    if not any_met:
        return [say("none-met")]
    found = [
        say(
            "certain",
            name=view.name(contest.leader),
            place=view.rank[contest.leader],
            low=halves(contest.leader_lowest),
            high=halves(contest.rival_highest),
        )
        for contest in table.certain
    ]
    if table.uncertain is None:
        (last,) = table.parts[-1]
        return [*found, say("last-left", name=view.name(last), place=view.rank[last])]
    found.append(
        say(
            "uncertain",
            name=view.name(table.uncertain.leader),
            rival=view.name(table.uncertain.rival),
            low=halves(table.uncertain.leader_lowest),
            high=halves(table.uncertain.rival_highest),
        )
    )
    if not table.certain:
        found.append(say("nobody-certain"))
    return found


def _order(view: View, parts: list[Group], value: Callable[[int], str], around: int = 0) -> str:
    """The parts with their values. A long order shows only the stretch around one part."""
    latest_start = len(parts) - MOST_NAMED
    start = max(min(around - MOST_NAMED // 2, latest_start), 0)
    shown = []
    for part in parts[start : start + MOST_NAMED]:
        figure = view.words("each", score=value(part[0])) if len(part) > 1 else value(part[0])
        shown.append(f"{view.names(view.in_order(part))} ({figure})")
    if start > 0:
        shown.insert(0, "…")
    if start < latest_start:
        shown.append("…")
    return view.words("then").join(shown)


def explain(view: View, member: int) -> list[str]:
    """A participant's place, step by step, and then against each neighbour."""
    say, points = view.words, view.ranking.points
    sharing = _others(view.with_rank[view.rank[member]], member)
    level = _others(view.with_points[points[member]], member)
    place = {"name": view.name(member), "place": view.rank[member], "points": halves(points[member])}
    found = [say("shares-place" if sharing else "has-place", **place)]
    found.append(say("level-with", names=view.names(level)) if level else say("alone"))
    for step in view.steps_of[member]:
        found += _step(view, step, member)
    if sharing:
        found.append(say("still-level", names=view.names(sharing)))
    line = view.line[member]
    for below in (line, line + 1):
        if _starts_a_lower_rank(view, below):
            found.append(_compared(view, line, below) + ".")
    if view.ranked.provisional:
        found.append(say("is-provisional"))
    return found


def _others(members: list[int], member: int) -> list[int]:
    index = members.index(member)
    return members[:index] + members[index + 1 :]


def _starts_a_lower_rank(view: View, line: int) -> bool:
    return 0 < line < len(view.order) and view.rank[view.order[line]] != view.rank[view.order[line - 1]]


def _step(view: View, step: Step, member: int) -> list[str]:
    """What one tie-break did with the member's group."""
    say, name = view.words, view.tiebreak(step)
    if step.tables:
        return [_table_in_step(view, step, table) for table in step.tables if member in table.scores]
    if not step.applies:
        return [say("not-applied", tiebreak=name)]
    if len(step.parts) == 1:
        return [say("step-level", tiebreak=name, value=view.value(step.position, member))]
    own_part = next(index for index, part in enumerate(step.parts) if member in part)
    order = _order(view, step.parts, lambda other: view.value(step.position, other), around=own_part)
    return [say("step-values", tiebreak=name, order=order)]


def _table_in_step(view: View, step: Step, table: MiniTable) -> str:
    name, basis = view.tiebreak(step), view.basis(table)
    if basis and basis != name:
        name = f"{name}, {basis}"
    heading = view.words("step-table", tiebreak=name, article=table.article)
    return " ".join([heading, *outcome(view, step, table)])
