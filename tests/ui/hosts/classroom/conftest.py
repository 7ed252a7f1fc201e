import pytest

from tests.ui.hosts.classroom.forms import Class


@pytest.fixture
def form(tmp_path):
    return Class(tmp_path)
