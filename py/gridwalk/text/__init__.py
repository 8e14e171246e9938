"""What the readers of boards, word lists and mazes share: decoding, cleaning, code literals and tables."""
