"""A kit: which files a build makes, and the record of what was printed."""
