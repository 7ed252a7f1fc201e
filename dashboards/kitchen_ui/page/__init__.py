"""How screens reach a browser: Python renders HTML; the browser shows it and reports taps."""
