"""Type, vectors, pictures, sheets and files. The press knows nothing about the game."""
