"""The page's side of the games that are not after every word. Each is imported when it is first played."""
