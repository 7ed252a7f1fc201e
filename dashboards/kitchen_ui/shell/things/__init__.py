"""My things: the list, its pictures, and the home page's offer to continue."""
