"""The app as static files. Python runs in the visitor's browser, on Pyodide."""
