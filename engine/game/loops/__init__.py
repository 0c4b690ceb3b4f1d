"""Whether a round of actions can be repeated without end, or else how often. docs/loops.md gives the argument."""
