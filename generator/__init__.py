"""The game on paper, in pictures and on screens. Private to playkit."""
