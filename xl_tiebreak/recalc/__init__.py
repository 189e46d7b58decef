"""Bringing the stored values of TB_ formulas and the result sheets up to date, without a spreadsheet."""
