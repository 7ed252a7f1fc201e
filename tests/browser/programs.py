"""Programs that a test needs and that a developer's machine may lack."""

import os
import shutil

import pytest


def needs(program, *other_names):
    """The program's path. Without it the test skips, or fails where `CI` is set."""
    for name in (program, *other_names):
        if path := shutil.which(name):
            return path
    reason = f"This test needs {program}, which is not on the PATH."
    if os.getenv("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
