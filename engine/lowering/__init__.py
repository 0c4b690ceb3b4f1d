"""Turns the items of version 2 into those of version 1, which are all that the floors below know."""
