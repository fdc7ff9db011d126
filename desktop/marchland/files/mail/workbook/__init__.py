"""The turn sheet as an Excel workbook: writing it with its formulas, and reading it back."""
