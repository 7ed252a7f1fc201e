"""The twelve lessons on game design, and the screens that teach them."""
