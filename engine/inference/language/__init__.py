"""The rule language: reading its files, and checking its rules."""
