"""A lesson's results, as a workbook or as CSV."""

from snapnet.files.results.file import ENDINGS, ResultsFile, numbered_from

__all__ = ["ENDINGS", "ResultsFile", "numbered_from"]
