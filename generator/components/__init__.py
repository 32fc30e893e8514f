"""The things on the table, each drawn from the game: cards, board, rulebook, extras and reports."""
