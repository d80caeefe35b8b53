"""Delimited text and workbooks: rows of cells, and what their columns hold."""
