"""The words, symbols, zones and steps in which abilities and rules are written."""
