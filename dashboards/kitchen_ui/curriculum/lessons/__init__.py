"""One module for each lesson, with its `LESSON`. The wording is in `../words/`."""
