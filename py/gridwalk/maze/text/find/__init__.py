"""Finding the rows of each maze in a text: in code, as storeys, or among plain lines."""
