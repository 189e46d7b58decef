"""What a preset stands for and where it comes from, in words and for JSON."""

from __future__ import annotations

from ..options.presets import Preset, presets_in
from ..standings.ranked import Ranked
from ..wording import languages


def described(preset: Preset, lang: str) -> str:
    """A preset with its list, source and year, and how its source differs from our rules."""
    source = languages.text(preset.source, lang)
    details = {"name": preset.name, "codes": preset.codes, "source": source, "year": str(preset.year)}
    note = languages.text("preset-note", lang, details)
    return f"{note} {languages.text('preset-stricter', lang)}" if preset.all_must_have_met else note


def notes(ranked: Ranked) -> list[str]:
    """A note under the standings for each preset in the list."""
    return [described(preset, ranked.lang) for preset in presets_in(ranked.tiebreaks)]


def records(ranked: Ranked) -> list[dict[str, object]]:
    return [
        {
            "name": preset.name,
            "tiebreaks": preset.codes.split(", "),
            "source": languages.text(preset.source, ranked.lang),
            "year": preset.year,
            "note": languages.text("preset-stricter", ranked.lang) if preset.all_must_have_met else None,
        }
        for preset in presets_in(ranked.tiebreaks)
    ]
