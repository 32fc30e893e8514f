"""Everything on the table but the cards and the board."""
