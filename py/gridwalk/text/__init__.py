"""What the readers of boards, word lists and mazes share: files, cleaning, code, tables and captions."""
