"""The game without paper: its source, engine, words, checks and bots. Private to playkit."""
