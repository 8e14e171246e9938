"""Word search: listed words on straight lines."""
