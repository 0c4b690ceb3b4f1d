"""Deriving facts: relations, strata, views and the experta engines."""
