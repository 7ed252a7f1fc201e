"""`kitchen class`"""

from pathlib import Path
from typing import Annotated

import typer

from kitchen_ui.cli.options import NoBrowser, Port, With, add_course, remark
from kitchen_ui.cli.serving import LOOPBACK, allow_many_open_files, open_in_browser, open_port


def command(
    port: Port = None,
    host: Annotated[str, typer.Option(help="0.0.0.0 opens it to the room.")] = LOOPBACK,
    data: Annotated[Path, typer.Option(metavar="DIR", help="Where the classes are kept.")] = Path(
        "kitchen-class"
    ),
    no_browser: NoBrowser = False,
    url: Annotated[
        str | None, typer.Option(help="The public address that students use, behind a proxy.")
    ] = None,
    course: With = None,
) -> None:
    """Run a classroom. Students join at the address; the teacher's link is printed."""
    add_course(course)
    port = open_port(port, usual=8867, host=host)
    from kitchen_ui.hosts.classroom.classes import Classes
    from kitchen_ui.hosts.classroom.door import EVERYWHERE, Door, public_address
    from kitchen_ui.hosts.classroom.school import School
    from kitchen_ui.hosts.classroom.server import serve

    host, public = host or EVERYWHERE, url and public_address(url)
    classes = Classes(data)
    room = classes.current
    door = Door(host, port, public or room.settings.door)
    teacher = f"http://{LOOPBACK if host == EVERYWHERE else host}:{port}/?teacher={classes.secret}"

    def ready() -> None:
        print(f"Teacher's link (keep it to yourself): {teacher}")
        print(f"Students join at {door.url} with the code {room.settings.code}.")
        for each in classes.open if len(classes.open) > 1 else ():
            print(f"  {each.name}: {each.settings.code}")
        for warning in [*classes.faults, *(w for each in classes.open for w in each.warnings)]:
            remark(warning)
        for name, other in door.others.items():
            print(f"  On the network {name}, the address is {other}")
        print(f"The class is kept in {data}. Ctrl+C stops it.", flush=True)
        if not no_browser:
            open_in_browser(teacher)

    serve(School(classes, door), host, port, allow_many_open_files(), ready)
