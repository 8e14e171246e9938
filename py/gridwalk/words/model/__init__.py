"""The plain data of letter puzzles: boards, tiles, alphabets, the rules of each game, and answers."""
