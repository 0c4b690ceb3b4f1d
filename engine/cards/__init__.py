"""Cards: the ability notation, the Oracle reader, the bundled facts and imports."""
