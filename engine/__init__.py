"""A rules expert system for Magic: The Gathering."""
