"""Numbers typed into prose and names, and whether they agree with the rules that they speak of."""
