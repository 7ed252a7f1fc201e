"""The address that the teacher's page gives to the class."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from kitchen_core import BadInput
from kitchen_ui.hosts.classroom import door
from tests.ui.hosts.classroom.forms import Class

#: A Windows laptop lists its virtual adapters first.
LAPTOP = {
    "Bluetooth": "169.254.3.3",
    "vEthernet (WSL)": "172.20.0.1",
    "Ethernet 2": "192.168.56.1",
    "Loopback Pseudo-Interface 1": "127.0.0.1",
    "Unplugged": "10.9.9.9",
    "Wi-Fi": "10.4.0.23",
}


@pytest.fixture
def laptop(monkeypatch):
    numbers = dict(LAPTOP)

    def listed():
        return {
            name: [SimpleNamespace(family=socket.AF_INET, address=number)]
            for name, number in numbers.items()
        }

    states = {name: SimpleNamespace(isup=name != "Unplugged") for name in numbers}
    monkeypatch.setattr(psutil, "net_if_addrs", listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(door, "_on_the_default_route", lambda: numbers.get("Wi-Fi"))
    return numbers


def shown(form):
    return form.teacher.page.select_one(".address").text


def test_the_default_route_wins_and_the_others_are_shown(laptop, tmp_path):
    form = Class(tmp_path, "0.0.0.0")
    assert shown(form) == "http://10.4.0.23:8867/"
    assert "http://192.168.56.1:8867/ on Ethernet 2" in form.teacher.text
    assert list(form.door.addresses) == ["Wi-Fi", "vEthernet (WSL)", "Ethernet 2", "Bluetooth"]


def test_a_chosen_network_is_remembered_by_name_and_given_up_once_it_is_gone(laptop, tmp_path):
    form = Class(tmp_path, "0.0.0.0")
    qr_code = form.teacher.page.select_one("[role=img]")
    form.teacher.press("Use another address")
    form.teacher.press("Ethernet 2")
    assert form.teacher.page.select_one("[role=img]") != qr_code
    laptop["Ethernet 2"] = "192.168.56.7"
    form = form.restarted()
    assert shown(form) == "http://192.168.56.7:8867/"
    del laptop["Ethernet 2"]
    assert shown(form.restarted()) == "http://10.4.0.23:8867/"


def test_a_laptop_on_no_network_says_so(laptop, tmp_path):
    laptop.clear()
    assert "on no network" in Class(tmp_path, "0.0.0.0").teacher.text


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" Kitchen.School.example ", "http://kitchen.school.example/"),
        ("teachers-mac.local:8867", "http://teachers-mac.local:8867/"),
        ("https://school.example/8b?teacher=secret#top", "https://school.example/8b/"),
    ],
)
def test_a_public_address_is_tidied_and_kept(tmp_path, typed, address):
    form = Class(tmp_path)
    form.teacher.do("use_address", {"address": typed})
    assert shown(form) == shown(form.restarted()) == address


@pytest.mark.parametrize(
    "typed",
    ["", "our school", "javascript://x", "http://me:pw@x.example", "x.example/" + "a" * 999],
)
def test_what_is_no_public_address_is_refused(typed):
    with pytest.raises(BadInput, match="is not a web address"):
        door.public_address(typed)
