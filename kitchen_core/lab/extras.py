"""The libraries that only some experiments need, and that are installed on request."""


def how_to_install(extra: str) -> str:
    # The kit is not on PyPI, where its name could be a stranger's. Every shell takes these quotes.
    return (
        f"In the Kitchen School folder, run `uv sync --inexact --extra {extra}`, "
        f'or `pip install ".[{extra}]"` if you use pip.'
    )
