"""Rules in sentences: reads them by the phrasebook's templates, and lowers them to plain rules."""
