"""The page that a browser opens: its files, its words, and the routes that serve them."""
