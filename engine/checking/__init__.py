"""Finds the mistakes in knowledge that parses: wrong words, conclusions with no effect, and ones that merge."""
