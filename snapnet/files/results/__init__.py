"""A lesson's results, as a workbook or as CSV."""
