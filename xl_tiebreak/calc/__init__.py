"""The LibreOffice Calc extension."""
