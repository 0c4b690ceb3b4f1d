"""The exact search for a way to pay mana. docs/paying.md describes it."""
