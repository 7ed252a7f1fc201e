"""Building a house rule from menus, and watching it fire."""
