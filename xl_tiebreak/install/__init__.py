"""Building the Excel add-in and the Calc extension, and putting them in place."""
