"""Reading and writing files: workbooks, text tables, and the formats of pairing programs."""
