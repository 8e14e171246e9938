"""Cheap signs of a rule in the notes beside a maze. Only notes that have one load maze.text.rules."""
