"""Tools for those who edit knowledge: lint, coverage and the schema."""
