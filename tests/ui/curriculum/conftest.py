import pytest

from kitchen_core.formats import course_folder
from kitchen_ui.cli import main


@pytest.fixture
def kitchen(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder. A course folder's lessons do not outlast the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(course_folder, "in_use", None)
    monkeypatch.setenv(course_folder.VARIABLE, "")

    def run(line):
        with pytest.raises(SystemExit) as ended:
            main(line.split())
        return ended.value.code, *capsys.readouterr()

    return run
