"""Situations, events, actions, payment and queries."""
