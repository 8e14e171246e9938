"""Training the networks that read letter boards. Only this needs NumPy."""
