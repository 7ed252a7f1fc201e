"""`kitchen class`"""

from pathlib import Path
from typing import Annotated

import typer

from kitchen_ui.cli.options import NoBrowser, Port
from kitchen_ui.cli.serving import LOOPBACK, allow_many_open_files, open_in_browser, open_port


def command(
    port: Port = None,
    host: Annotated[str, typer.Option(help="0.0.0.0 opens it to the room.")] = LOOPBACK,
    data: Annotated[Path, typer.Option(metavar="DIR", help="Where the class is kept.")] = Path(
        "kitchen-class"
    ),
    no_browser: NoBrowser = False,
    url: Annotated[
        str | None, typer.Option(help="The public address that students use, behind a proxy.")
    ] = None,
) -> None:
    """Run a classroom. Students join at the address; the teacher's link is printed."""
    port = open_port(port, usual=8867, host=host)
    from kitchen_ui.hosts.classroom.door import EVERYWHERE, Door, public_address
    from kitchen_ui.hosts.classroom.room import Room
    from kitchen_ui.hosts.classroom.school import School
    from kitchen_ui.hosts.classroom.server import serve
    from kitchen_ui.hosts.classroom.store import Store

    host, public = host or EVERYWHERE, url and public_address(url)
    room = Room(Store(data))
    door = Door(host, port, public or room.door_choice)
    teacher = f"http://{LOOPBACK if host == EVERYWHERE else host}:{port}/?teacher={room.secret}"

    def ready() -> None:
        print(f"Teacher's link (keep it to yourself): {teacher}")
        print(f"Students join at {door.url} with the code {room.code}.")
        for name, other in door.others.items():
            print(f"  On the network {name}, the address is {other}")
        print(f"The class is kept in {data}. Ctrl+C stops it.", flush=True)
        if not no_browser:
            open_in_browser(teacher)

    serve(School(room, door), host, port, allow_many_open_files(), ready)
