"""Copies of the app's notebook call `warm_up` by this name. Nothing in the kit imports it."""

from pkgutil import resolve_name

warm_up = resolve_name("kitchen_ui.hosts.warm:warm_up")
