"""Training the two OCR networks that read letter boards, on synthetic glyphs. Only this needs NumPy."""
