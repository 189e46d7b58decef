"""The add-in over the real xlwings DLL and real COM. These tests need Windows Python."""
