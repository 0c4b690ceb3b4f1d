"""Puts proofs, cards and boards into words."""
