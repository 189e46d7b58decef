"""The part of a ranking that the option `only` lists."""

from __future__ import annotations

from functools import cached_property

from ..rules.groups import places
from ..rules.trace import Group
from .view import View


class CategoryView(View):
    """A view with a line for each listed member alone, so that ranks and reasons speak of listed neighbours.

    The steps and mini-tables are still those of the whole event. It serves the table of standings only.
    """

    def __init__(self, whole: View) -> None:
        super().__init__(whole.ranked)
        groups = whole.ranked.listed_groups
        self.order = [member for group in groups for member in group]
        self.line = {member: index for index, member in enumerate(self.order)}
        self.rank = places(groups)

    @cached_property
    def sharing_a_rank(self) -> set[int]:
        return {member for group in self.ranked.listed_groups if len(group) > 1 for member in group}

    def _lines_parted(self, parts: list[Group]) -> list[int]:
        lines = ([self.line[member] for member in part if member in self.line] for part in parts)
        return [min(listed) for listed in lines if listed][1:]
