"""Cutting a maze's rows into cells."""
