"""Why somebody has their place, in words."""

from __future__ import annotations

from collections.abc import Callable

from ..cells.text import halves
from ..rules.trace import Group, MiniTable, Step
from .view import Cut, View
from .words import MOST_NAMED


def decided_by(view: View, line: int) -> tuple[str, Cut | None]:
    """What parts a line of the standings from the one above, or the top of a tied group from the one below."""
    member = view.order[line]
    neighbours = [view.order[other] for other in (line - 1, line + 1) if 0 <= other < len(view.order)]
    shared = [view.words("shared")] if any(view.rank[n] == view.rank[member] for n in neighbours) else []
    for below in (line, line + 1):
        if below in view.cuts and (below == line or not shared):
            return ". ".join([*shared, _compared(view, line, below)]), view.cuts[below]
    return (shared or [view.words("points")])[0], None


def _compared(view: View, line: int, below: int) -> str:
    """The tie-break between the line `below` and the one above it, as seen from one of the two."""
    upper, lower = view.order[below - 1], view.order[below]
    cut = view.cuts.get(below)
    if cut is None:
        name, values = view.words("points"), [halves(view.ranking.points[m]) for m in (upper, lower)]
    elif cut.table is None:
        name, values = view.tiebreak(cut.step), [view.value(cut.step.position, m) for m in (upper, lower)]
    else:
        table = cut.step.tables[cut.table]
        name, values = view.tiebreak(cut.step), [_bound(view, table, upper, 0), _bound(view, table, lower, 1)]
    if cut and cut.table is not None and table.basis and view.measure(table).lower() not in name.lower():
        name = f"{name}, {view.measure(table).replace('İ', 'i').lower()}"
    if line == below:
        return view.words("behind", tiebreak=name, own=values[1], other=values[0], name=view.name(upper))
    return view.words("ahead", tiebreak=name, own=values[0], other=values[1], name=view.name(lower))


def _bound(view: View, table: MiniTable, member: int, end: int) -> str:
    if not table.bounds or len(set(table.bounds[member])) == 1:
        return halves(table.scores[member])
    return view.words(("at-least", "at-most")[end], score=halves(table.bounds[member][end]))


def outcome(view: View, step: Step, table: MiniTable) -> list[str]:
    """What a mini-table decided, or why it decided nothing."""
    say = view.words
    if table.boards:
        order = _order(view, table.parts, lambda member: halves(table.scores[member]))
        found = [
            f"{view.measure(table)}. {say('boards-order', order=order)}"
            if table.parts[1:]
            else say("boards-equal")
        ]
    elif table.bounds:
        found = _under_6_3(view, table)
    elif len(table.parts) > 1:
        found = [say("order", order=_order(view, table.parts, lambda member: halves(table.scores[member])))]
    else:
        found = [say("all-equal", score=halves(table.scores[table.members[0]]))]
    if len(table.parts) > 1:
        return found + [say("start-again", names=view.names(view.in_order(p))) for p in table.parts if p[1:]]
    if table.basis and any(
        later.parent is not None and step.tables[later.parent] is table for later in step.tables
    ):
        return found
    following = view.ranked.tiebreaks[step.position + 1 :]
    if following:
        return [*found, say("goes-on", tiebreak=say.tiebreak(following[0]))]
    return [*found, say("they-share", place=view.rank[table.members[0]])]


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
    start = max(min(around - MOST_NAMED // 2, len(parts) - MOST_NAMED), 0)
    shown = [
        f"{view.names(view.in_order(part))} ({view.words('each', score=value(part[0])) if part[1:] else value(part[0])})"
        for part in parts[start : start + MOST_NAMED]
    ]
    return view.words("then").join(["…"] * bool(start) + shown + ["…"] * (start + MOST_NAMED < len(parts)))


def explain(view: View, member: int) -> list[str]:
    """A participant's place, step by step, and then against each neighbour."""
    say, points = view.words, view.ranking.points
    sharing = [other for other in view.order if view.rank[other] == view.rank[member] and other != member]
    level = [other for other in view.order if points[other] == points[member] and other != member]
    place = {"name": view.name(member), "place": view.rank[member], "points": halves(points[member])}
    found = [say("shares-place" if sharing else "has-place", **place)]
    found.append(say("level-with", names=view.names(level)) if level else say("alone"))
    for step in view.ranking.steps:
        if member in step.group:
            found += _step(view, step, member)
    if sharing:
        found.append(say("still-level", names=view.names(sharing)))
    line = view.line[member]
    for below in (line, line + 1):
        if 0 < below < len(view.order) and view.rank[view.order[below]] != view.rank[view.order[below - 1]]:
            found.append(_compared(view, line, below) + ".")
    return found + [say("is-provisional")] * view.ranked.provisional


def _step(view: View, step: Step, member: int) -> list[str]:
    say, name = view.words, view.tiebreak(step)
    if step.tables:
        return [
            " ".join(
                [
                    say(
                        "step-table",
                        tiebreak=", ".join(dict.fromkeys(filter(None, (name, view.basis(table))))),
                        article=table.article,
                    ),
                    *outcome(view, step, table),
                ]
            )
            for table in step.tables
            if member in table.scores
        ]
    if not step.applies:
        return [say("not-applied", tiebreak=name)]
    if len(step.parts) == 1:
        return [say("step-level", tiebreak=name, value=view.value(step.position, member))]
    own = next(index for index, part in enumerate(step.parts) if member in part)
    order = _order(view, step.parts, lambda other: view.value(step.position, other), own)
    return [say("step-values", tiebreak=name, order=order)]
