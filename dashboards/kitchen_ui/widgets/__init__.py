"""The parts that people build with: each is a screen of the app, as a widget with traits."""
