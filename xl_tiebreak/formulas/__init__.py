"""Formulas stored in a workbook: which call our functions, and with what."""
