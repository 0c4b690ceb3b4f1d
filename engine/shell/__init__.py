"""The command language, the REPL and the command line."""
