"""The lists of tie-breaks that have names, and their sources."""

from . import Texts

TEXTS: Texts = {
    "preset-note": "Preset {name}: {codes}. Source: {source}, {year}.",
    "preset-stricter": "That source counts the games among tied players only if all of them have met. DE also gives a place that the missing games cannot change (Article 6.3).",
    "help-presets": "Presets, which can be typed in place of a list: {names}.",
    "source-us-chess": "US Chess rule 34E, as reprinted by state associations",
    "source-us-scholastic": "the help of WinTD and the US Chess forum",
    "source-fide-advice": "FIDE's recommendation, as kept by Sharly Chess",
    "source-fide-cycle": "FIDE's notice on the world championship cycle",
    "source-ecu": "the regulations of the European Championship",
    "source-tsf": "the regulations of Türkiye Kupası, as quoted at satranc.biz",
    "source-german-swiss": "Deutsche Schachjugend, rule 4.2",
    "source-german-round-robin": "Deutsche Schachjugend, rule 4.3",
}
