"""Reads a story in plain English, and works out the commands that it stands for."""
