"""Conditions, such as Rtg<1800."""

from . import Texts

TEXTS: Texts = {
    "condition-unreadable": "“{found}” is not a condition. Write a heading, a sign and a value, such as Rtg<1800 or Sex=F. A comma means “and”, and | means “or”.",
    "condition-needs-number": "After {sign} there must be a plain number, such as 1800, and not “{found}”.",
    "condition-has-date": "Conditions compare years, so write a year in place of “{found}”. For a limit within a year, add a column that marks those who qualify.",
    "condition-heading": "The crosstable has no column headed “{heading}”. It has: {headings}.",
    "condition-heading-guess": "The crosstable has no column headed “{heading}”. Did you mean “{guess}”?",
    "condition-two-columns": "The crosstable has two columns headed “{heading}”. Rename one of them.",
    "condition-empty-cells": "Left out, because their cell under “{heading}” is empty: {names}.",
    "condition-no-number": "Left out, because they have no number under “{heading}”: {names}.",
    "nobody-meets": "Nobody meets “{condition}”. Check it against the column “{heading}”.",
    "nobody-meets-value": "Nobody meets “{condition}”. Did you mean another value of “{heading}”: {values}?",
    "nobody-meets-all": "Nobody meets every part of “{condition}”. A comma means “and”. For “or”, write |.",
}
