"""Workbooks in the .xlsx family, read and changed part by part so that nothing else is touched."""
