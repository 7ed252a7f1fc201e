"""Where the notebooks and apps are, in an installed wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_INSTALLED = _PACKAGE.parent / "kitchen_files"

NOTEBOOKS = (
    _INSTALLED / "notebooks" if _INSTALLED.is_dir() else _PACKAGE.parent.parent / "notebooks"
)
APPS = _INSTALLED / "apps" if _INSTALLED.is_dir() else _PACKAGE.parent / "apps"
#: The look of a deployed notebook's page.
PAGE_STYLES = _PACKAGE / "jupyter/voila/templates/kitchen/static/look.css"
