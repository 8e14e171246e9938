"""Tuned searches. Each suits one kind of maze, and all take it that a move can be made backwards too."""
