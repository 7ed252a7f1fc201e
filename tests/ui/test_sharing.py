from urllib.parse import parse_qs, urlsplit

import pytest

from kitchen_core import BadInput
from kitchen_ui.page import hub
from kitchen_ui.page.visit import Visit
from kitchen_ui.sharing import binder
from tests.ui.visitor import Visitor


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
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/ada/kit/v1")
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
    assert hub.link_for_anyone(page, environment) == link


def test_every_screen_that_makes_a_link_gets_the_hubs_form_but_not_on_binder(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_SERVICE_PREFIX", "/user/ada/")
    visit = Visit()
    visit.url = "https://h.example/user/ada/voila/a?game=rush"
    assert visit.page_url == "https://h.example/hub/user-redirect/voila/a"
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    assert visit.page_url == "https://h.example/user/ada/voila/a"
