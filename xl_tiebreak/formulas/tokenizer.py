"""openpyxl's tokenizer for formulas.

LibreOffice's Python has no openpyxl, so in the Calc extension this file is a copy of that one module.
"""

from openpyxl.formula.tokenizer import Token, Tokenizer, TokenizerError

__all__ = ["Token", "Tokenizer", "TokenizerError"]
