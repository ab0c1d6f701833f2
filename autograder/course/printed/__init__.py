"""Pages to print: an exam with its key, and questions for an oral."""
