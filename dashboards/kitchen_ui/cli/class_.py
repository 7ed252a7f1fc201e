"""`kitchen class`"""

import ipaddress
import socket
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from kitchen_ui.cli.options import NoBrowser, Port
from kitchen_ui.cli.serving import LOOPBACK, open_port

_EVERYWHERE = "0.0.0.0"


def command(
    port: Port = None,
    host: Annotated[str, typer.Option(help=f"{_EVERYWHERE} opens it to the room.")] = LOOPBACK,
    data: Annotated[Path, typer.Option(metavar="DIR", help="Where the class is kept.")] = Path(
        "kitchen-class"
    ),
    no_browser: NoBrowser = False,
) -> None:
    """Run a classroom. Students join at the address; the teacher's link is printed."""
    port = open_port(port, usual=8867, host=host)
    from kitchen_ui.classroom.room import Room
    from kitchen_ui.classroom.server import School, serve
    from kitchen_ui.classroom.store import Store

    room = Room(Store(data))
    own, shown = (LOOPBACK, _address_in_the_room()) if host == _EVERYWHERE else (host, host)
    private = ipaddress.ip_address(socket.gethostbyname(host)).is_loopback
    school = School(room, f"http://{shown}:{port}/", private)
    teacher = f"http://{own}:{port}/?teacher={room.secret}"

    def ready() -> None:
        print(f"Teacher's link (keep it to yourself): {teacher}")
        print(f"Students join at {school.join_url} with the code {room.code}.")
        print(f"The class is kept in {data}. Ctrl+C stops it.", flush=True)
        if not no_browser:
            webbrowser.open(teacher)

    serve(school, host, port, ready)


def _address_in_the_room() -> str:
    """This computer's address on the likeliest school or home network."""
    import psutil

    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        address.address
        for name, addresses in psutil.net_if_addrs().items()
        if name in running and not name.startswith(("docker", "br-", "veth", "virbr", "vmnet"))
        for address in addresses
        if address.family == socket.AF_INET and not address.address.startswith(("127.", "169.254."))
    ]
    return next(iter(found), socket.gethostname())
