"""How instructions are followed."""
