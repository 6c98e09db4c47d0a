"""A lesson on disk while it runs, so that a restarted teacher can resume it."""

from snapnet.files.lessons.resume_file import ResumeFile, Saved, unfinished
from snapnet.files.lessons.writer import LessonWriter

__all__ = ["LessonWriter", "ResumeFile", "Saved", "unfinished"]
