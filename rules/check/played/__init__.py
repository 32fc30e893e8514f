"""What only playing shows: a trait or an option that changes nothing, and cards that behave alike.

Each search plays the same rounds in two ways and stops at the first difference. The effects' data only
tells it where to look, and for how long.
"""
