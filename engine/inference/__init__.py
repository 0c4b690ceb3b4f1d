"""Production rules in YAML, run by experta, with proofs. Knows nothing of Magic."""
