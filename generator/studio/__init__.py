"""The studio: a local web page on which to see, edit and play a game."""
