"""The command language: from a typed line to a Command, and back."""
