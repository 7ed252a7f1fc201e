"""Pictures as data. A board fills a `Scene`; Bokeh animates it, and SVG prints it."""
