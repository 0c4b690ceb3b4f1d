"""Compares a game with itself a round later, for the `loop` question and for loops on the stack."""
