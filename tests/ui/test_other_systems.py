"""Windows and a Mac, as far as any system can imitate them."""

import errno
import io
import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from kitchen_core import BadInput
from kitchen_core.words import Words
from kitchen_ui.cli import main
from kitchen_ui.hosts.site import build

#: A job that a shell put in the background starts with interrupts ignored.
KITCHEN = """
import signal
from kitchen_ui.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
main()
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX's signals or limits.")


def run(*arguments):
    with pytest.raises(SystemExit) as ended:
        main(list(arguments))
    return ended.value.code


def in_cp1252(monkeypatch, name="stdout", terminal=False):
    raw = io.BytesIO()
    raw.isatty = lambda: terminal
    monkeypatch.setattr(sys, name, io.TextIOWrapper(raw, "cp1252", write_through=True))
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    return raw


def test_redirected_output_keeps_the_letters_that_cp1252_lacks(monkeypatch):
    out, error = in_cp1252(monkeypatch), in_cp1252(monkeypatch, "stderr")
    assert (run("rules", "street"), run("rules", "şiş")) == (0, 2)
    assert "Kadıköy" in out.getvalue().decode("utf-8")
    assert "şiş" in error.getvalue().decode("utf-8")


def test_a_terminal_keeps_its_own_encoding(monkeypatch):
    out = in_cp1252(monkeypatch, terminal=True)
    assert run("rules", "street") == 0
    assert "Kad?köy" in out.getvalue().decode("cp1252")


def test_an_encoding_asked_for_is_kept_and_json_loses_nothing(monkeypatch):
    def printed(*more):
        command = [sys.executable, "-c", KITCHEN, "rules", "street", *more]
        return subprocess.check_output(command, encoding="cp1252")

    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "Kad?köy" in printed()
    assert "Kadıköy" in str(json.loads(printed("--json")))


def test_a_reader_that_has_gone_is_no_fault():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        command = [sys.executable, "-c", KITCHEN, "setup", "rush"]
        buffered = os.environ | {"PYTHONUNBUFFERED": ""}
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, env=buffered)
    assert done.stderr == b""


def test_only_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, tmp_path):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with (tmp_path / "out").open("wb") as file, monkeypatch.context() as patch:
        Closed.fileno = file.fileno
        patch.setattr(sys, "stdout", Closed())
        patch.setattr(sys, "platform", "darwin")
        with pytest.raises(OSError, match="Invalid"):
            main(["knobs", "rush"])
        patch.setattr(sys, "platform", "win32")
        main(["knobs", "rush"])


@pytest.fixture
def site(monkeypatch, tmp_path, capsys):
    """Writes a site of one page, and returns the command that is offered for trying it."""
    monkeypatch.setattr(build, "_contents", lambda pyodide: ({}, {}, {}))
    monkeypatch.chdir(tmp_path)

    def written(folder, platform):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            assert run("site", folder) == 0
        return capsys.readouterr().out.splitlines()[-1].strip()

    return written


def test_a_printed_command_is_quoted_for_the_systems_shell(site):
    assert site("Jo's R&D", "win32").endswith(''' --directory "Jo's R&D"''')
    assert shlex.split(site("Jo's $5", "darwin"))[-1] == "Jo's $5"


def test_a_printed_command_names_a_python_that_the_user_has(site, monkeypatch):
    monkeypatch.setenv("UV", "uv")
    assert site("a", "darwin").startswith("uv run python -m ")
    monkeypatch.delenv("UV")
    for program, name in [("python3.13", "python3.13"), ("python.exe", "python")]:
        monkeypatch.setattr(sys, "executable", str(Path("bin", program)))
        assert site("a", "darwin").startswith(f"{name} -m ")


def test_a_folder_that_finder_has_looked_into_is_still_empty(site, tmp_path):
    for folder, name in [("seen", ".DS_Store"), ("used", ".profile")]:
        (tmp_path / folder).mkdir()
        (tmp_path / folder / name).touch()
    site("seen", "darwin")
    with pytest.raises(BadInput, match="did not write"):
        build.write_site(tmp_path / "used")


def test_the_files_that_a_mac_adds_on_a_memory_stick_are_not_read_as_words(tmp_path):
    (tmp_path / "game.toml").write_bytes(b'[game]\r\ntitle = "Pig"\r\n')
    (tmp_path / "._game.toml").write_bytes(b"\x00\x05\x16\x07\xb0")
    assert Words(tmp_path).get("game.title") == "Pig"


def simulating(games, workers, **environment):
    """`kitchen simulate` in a process group of its own, as a terminal would run it."""
    line = f"simulate booth --games {games} --workers {workers} --json"
    return subprocess.Popen(
        [sys.executable, "-c", KITCHEN, *line.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | environment,
        start_new_session=True,
    )


def stops_quietly(process):
    # The pipes close only once every worker has gone too.
    out, error = process.communicate(timeout=120)
    assert [line for line in error.splitlines() if not line.endswith(" games")] == []
    assert process.returncode == 130
    return json.loads(out)["games"]


@posix_only
def test_ctrl_c_keeps_the_games_so_far_and_prints_no_traceback():
    process = simulating(10_000, workers=2)
    assert process.stderr.readline().endswith(" games\n")
    os.killpg(process.pid, signal.SIGINT)
    assert 1000 <= stops_quietly(process) < 10_000


@posix_only
def test_ctrl_c_while_a_worker_is_starting_prints_no_traceback(tmp_path):
    press = "import os, sys\nif 'LokyProcess-1' in sys.orig_argv: os.killpg(0, 2)"
    (tmp_path / "sitecustomize.py").write_text(press, encoding="utf-8")
    assert stops_quietly(simulating(10_000, workers=2, PYTHONPATH=str(tmp_path))) < 10_000


STUCK_WORKERS = """
import os, signal, sys, threading, time
from pathlib import Path
from kitchen_core import Bot, booth, lab

signal.signal(signal.SIGINT, signal.default_int_handler)
stuck, moment = Path(sys.argv[1]), sys.argv[2]

# A background thread that is still tidying up at exit can be cut off halfway.
work = threading.Thread.run
threading.Thread.run = lambda thread: (work(thread), time.sleep(0.3 * thread.daemon))

class Stuck(Bot):
    def choose(self, turn):
        (stuck / str(os.getpid())).touch()
        time.sleep(100)
        os._exit(0)

def progress(run):
    if len(list(stuck.iterdir())) == 2 and not run.done:
        if moment == "reporting":
            raise KeyboardInterrupt
        threading.Timer(0.05, os.killpg, (0, signal.SIGINT)).start()
        (stuck / "pressed").touch()

print(lab.Simulation(booth.Rules(), bots=Stuck, games=50, workers=2).run(progress).cancelled)
print([thread.name for thread in threading.enumerate() if thread.daemon])
"""


@posix_only
@pytest.mark.parametrize("moment", ["waiting", "reporting"])
def test_ctrl_c_ends_stuck_workers_that_have_games_queued(moment, tmp_path):
    ended = subprocess.run(
        [sys.executable, "-c", STUCK_WORKERS, tmp_path, moment],
        capture_output=True,
        encoding="utf-8",
        start_new_session=True,
        timeout=60,
    )
    assert (ended.stdout, ended.stderr, ended.returncode) == ("True\n[]\n", "", 0)
