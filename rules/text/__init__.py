"""The words of a game: placeholders, plurals, made card text and narration."""
