"""What carries a screen to a browser: ipywidgets, Panel, the classroom and the static site."""
