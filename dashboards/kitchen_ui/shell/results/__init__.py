"""A whole class's results on one chart, gathered live or from pasted codes."""
