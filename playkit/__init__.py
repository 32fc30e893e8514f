"""The public API of playkit."""
