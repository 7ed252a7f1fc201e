"""A replay as one HTML file that needs no server."""
