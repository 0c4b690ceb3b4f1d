"""Plays a story out on a game, to find the commands that it stands for."""
