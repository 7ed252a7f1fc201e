"""A game with somebody's own rules, from the link or the file in which they hand it over."""

from collections.abc import Callable
from dataclasses import replace

from kitchen_core import BadInput, lab, registry
from kitchen_core.formats import card_files, stored
from kitchen_core.formats.rule_sets import rules_from_json
from kitchen_ui.curriculum.lessons import design
from kitchen_ui.page.links import address_in
from kitchen_ui.page.place import Place, check_size
from kitchen_ui.page.things import backup
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell.holding import bring_along
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.chooser").say


def from_link(link: str) -> Place:
    # A visit of its own, so that what the link carries does not join the teacher's things.
    visit = Visit(address_in(link))
    check_size(visit.address)
    if "_card" in visit.address:
        return design.Scenario.from_address(visit.address).rule_place
    bring_along(visit, {})
    return _place_of(visit)


def from_file(name: str, content: bytes, here: Place, note: Callable[[str], None]) -> Place:
    """A JSON file names its game. A table of cards joins the rules that are `here`."""
    kind = stored.kind_of(content)
    if not (kind or name.lower().endswith(".json")):
        try:
            cards = card_files.read_cards(here.spec.id, content, note)
        except BadInput as problem:
            raise BadInput(say("as_cards", game=here.spec.title, problem=problem.plain)) from None
        return replace(here, rules=here.rules.but(cards=cards))
    if kind == design.KIND:
        return design.Scenario.from_json(content).rule_place
    if kind != backup.KIND:
        rules = rules_from_json(content)
        spec = registry.spec_of(rules)
        return Place(spec, spec.chapter_of(rules), rules, lab.Simulation(rules).players)
    sent = backup.read(content)
    if sent.settings is not None or not sent.things:
        raise BadInput(say("whole_backup"))
    visit = Visit(sent.things[0].address)
    for thing in sent.things:
        visit.things.put(thing)
    return _place_of(visit)


def _place_of(visit: Visit) -> Place:
    if "game" not in visit.address:
        raise BadInput(say("no_game"))
    return visit.place
