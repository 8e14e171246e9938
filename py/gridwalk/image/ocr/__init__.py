"""Optical character recognition (OCR) of short print: cutting out glyphs, and classifying each one."""
