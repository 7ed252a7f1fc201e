from urllib.parse import parse_qs, urlsplit

import pytest

from kitchen_core import BadInput
from kitchen_ui.page import binder, links
from tests.ui.curriculum.pairs import designer
from tests.ui.visitor import Visitor

HUB = {"JUPYTERHUB_SERVICE_PREFIX": "/user/ada/"}
BINDER = {"BINDER_LAUNCH_HOST": "https://mybinder.org/", "BINDER_REQUEST": "v2/gh/ada/kit/v1"}
ONLY_HERE = "The app runs on this computer, so the link opens only here."
ON_THIS_HUB = "It opens for anyone on this Hub who has the kit in the same folder."
PASTE_IT = (
    "On another computer, paste the link under “Open theirs”, or type the code from the card."
)


@pytest.mark.parametrize(
    ("repository", "ref", "path"),
    [
        ("https://github.com/ada/kit", None, "gh/ada/kit/HEAD"),
        (" https://www.GitHub.com/ada/kit.git/ ", "v1", "gh/ada/kit/v1"),
        ("git@github.com:ada/kit.git", "class/7b", "gh/ada/kit/class%2F7b"),
        ("github.com/ada/kit/tree/spring/docs?tab=readme", None, "gh/ada/kit/spring"),
        ("https://gitlab.com/school/7b/kit/-/tree/v2", None, "gl/school%2F7b%2Fkit/v2"),
        ("https://git.example.org/kit.git", "v1", "git/https%3A%2F%2Fgit.example.org%2Fkit.git/v1"),
    ],
)
def test_a_repository_becomes_a_binder_address(repository, ref, path):
    assert binder.launcher(repository, ref) == f"https://mybinder.org/v2/{path}"


@pytest.mark.parametrize(
    ("repository", "ref", "cause"),
    [
        ("my kit", None, "not a repository's address"),
        ("https://github.com/ada", None, "OWNER/NAME"),
        ("https://ada:secret@github.com/ada/kit", None, "password"),
        ("https://github.com/ada/kit)[x](y", None, "not a repository's address"),
        ("https://github.com/ada/kit", "two words", "branch, tag or commit"),
    ],
)
def test_a_bad_repository_is_refused(repository, ref, cause):
    with pytest.raises(BadInput, match=cause):
        binder.launcher(repository, ref)


def shared_link():
    visitor = Visitor("game=rush&scenario=3&tab=new&token=secret&redirects=1")
    assert "no knob" not in visitor.text
    visitor.press("Share")
    return visitor.page.select_one("input[aria-label=Link]")["value"]


def test_share_gives_this_servers_link_without_its_token():
    assert shared_link() == "http://127.0.0.1:8866/?game=rush&scenario=3&tab=new"


def test_on_binder_share_gives_a_link_that_starts_a_new_server(monkeypatch):
    for name, value in BINDER.items():
        monkeypatch.setenv(name, value)
    link = urlsplit(shared_link())
    assert link.path == "/v2/gh/ada/kit/v1"
    opens = "voila/render/dashboards/apps/home.ipynb?game=rush&scenario=3&tab=new"
    assert parse_qs(link.query) == {"urlpath": [opens]}


@pytest.mark.parametrize(
    ("page", "settings", "link"),
    [
        ("https://h.example/user/ada/voila/a", {}, "https://h.example/hub/user-redirect/voila/a"),
        (
            "https://h.example/j/user/zo%C3%AB/maths/voila/a",
            {"SERVICE_PREFIX": "/j/user/zo%c3%ab/maths/", "BASE_URL": "/j/"},
            "https://h.example/j/hub/user-redirect/voila/a",
        ),
        (
            "https://ada.h.example/user/ada/voila/a",
            {"HOST": "https://h.example"},
            "https://h.example/hub/user-redirect/voila/a",
        ),
        ("http://127.0.0.1:8866/", {}, None),
    ],
)
def test_on_a_hub_a_link_leads_each_person_to_their_own_server(page, settings, link):
    settings = {"SERVICE_PREFIX": "/user/ada/"} | settings
    environment = {f"JUPYTERHUB_{name}": value for name, value in settings.items()}
    assert links.page_on_hub(page, environment) == link


def after(link, *presses):
    def arrive():
        visitor = Visitor(link)
        for label in presses:
            visitor.press(label)
        return visitor

    return arrive


@pytest.mark.parametrize(
    ("arrive", "leads_to"),
    [
        (after("game=rush&scenario=3&tab=new", "Share"), {"tab": "new", "scenario": "3"}),
        (after("game=rush&scenario=5&salary=4&tab=tinker"), {"tab": "play", "salary": "4"}),
        (after("game=rally&tab=editor"), {"tab": "play", "game": "rally"}),
        (designer, {"lesson": "12", "_card": "short-2-14", "_title": "<b>Rush & hush</b>"}),
    ],
    ids=["share", "lab", "map editor", "lesson 12"],
)
@pytest.mark.parametrize(
    ("settings", "start", "caveat"),
    [
        ({}, "http://127.0.0.1:8866/user/ada/app?", ONLY_HERE),
        (HUB, "http://127.0.0.1:8866/hub/user-redirect/app?", ON_THIS_HUB),
        (HUB | BINDER, "https://mybinder.org/v2/gh/ada/kit/v1?urlpath=", ""),
    ],
    ids=["laptop", "hub", "binder"],
)
def test_every_copied_link_suits_where_the_app_runs(
    arrive, leads_to, settings, start, caveat, monkeypatch
):
    monkeypatch.setattr(Visitor, "url", "http://127.0.0.1:8866/user/ada/app?token=secret")
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    copy = arrive().page.select_one("[data-copy]")
    assert copy["data-copy"].startswith(start)
    assert "secret" not in copy["data-copy"]
    assert leads_to.items() <= links.address_in(copy["data-copy"]).items()
    pasted = arrive is designer and caveat == ONLY_HERE
    assert copy["data-caveat"] == (PASTE_IT if pasted else caveat)


def test_a_scenarios_binder_link_can_be_pasted_into_another_pairs_lesson(monkeypatch):
    for name, value in BINDER.items():
        monkeypatch.setenv(name, value)
    guests = designer()
    guests.do("open_link", {"link": guests.page.select_one("[data-copy]")["data-copy"]})
    assert "Somebody made you a scenario" in guests.text
    assert "<b>Rush & hush</b>" in guests.text
