"""Making a translation: all that there is to translate, and its files."""
