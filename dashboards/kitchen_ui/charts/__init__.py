"""Charts of plain numbers and labels. Make a `Frame`, draw kinds of chart down it, and finish it.

The result is a `Scene`, so one drawing serves as a live chart, a printed picture and a saved image.
The frame also keeps a `Note` of each chart, from which `plots.py` makes a Bokeh figure with axes.
"""
