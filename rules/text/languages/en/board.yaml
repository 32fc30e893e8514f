# Words on the board and in its margins.
moon: Moon
sun: Sun
centre: Centre
start: Start, {{ players }} players
glue: Glue the next sheet here
join: Cut along the dashed line. Lay this edge on the previous sheet so that the diamonds are whole.
first: Print at actual size. The next sheet joins on the right.
