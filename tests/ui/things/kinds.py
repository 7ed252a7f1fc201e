"""For each kind of thing: where it is made, an edit that adds a mark, and the marks on show."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass

from kitchen_core import registry
from kitchen_core.formats import card_files
from tests.ui.shell.test_result_codes import coded


@dataclass(frozen=True)
class Kind:
    link: str
    #: Given a visitor, a source of chance and a number that is used once. It sends one action.
    edit: Callable
    #: Given the screen. No later edit takes a mark away.
    marks: Callable
    #: The actions that change a setting, and that begin another one.
    settings: tuple = ()
    afresh: tuple = ()


def move(visitor, chance, _, screen=None):
    screen = screen or visitor.screen
    game = screen.match.game
    if "Pass the screen" in visitor.html:
        visitor.press("I am")
    elif moves := game.legal_moves(screen.seat):
        made = chance.choice(moves)
        visitor.do("move", type(made).__name__, asdict(made))
    elif not game.over:
        visitor.do("wake") if screen.in_charge else (screen.match.skip(), visitor.do("wake"))


def moves(screen):
    game = screen.match.game
    steps = ((n, step) for n, step in enumerate(game.history) if step.seat in screen.match.people)
    return {(game.seed, n, repr(step.move)) for n, step in steps}


def travel(visitor, chance, number):
    screen = visitor.screen
    if screen.playing:
        move(visitor, chance, number, screen.playing)
    else:
        visitor.do("play") if screen.progress.journey else visitor.do("start", 1)


def travelled(screen):
    journey = screen.progress.journey
    return ({journey.seed} if journey else set()) | (
        moves(screen.playing) if screen.playing else set()
    )


def each_copy(counts):
    return {(name, n) for name, count in counts.items() for n in range(count)}


def fill_in(visitor, _, number):
    visitor.do("fill", f"box {number}", "1") if visitor.screen.sheet.drawn else visitor.do("draw")


def add_card(visitor, _, number):
    visitor.catch_up()
    cards = visitor.screen.cards
    cells = {name: str(cell) for name, cell in card_files.cells_of(cards[0]).items()}
    visitor.do("edit", len(cards))
    visitor.do("keep", len(cards), cells | {"name": f"Çorba 🍲 {number}"})


def turn_a_knob(visitor, *_):
    visitor.do("turn", "starting_coins", visitor.screen.place.rules.starting_coins + 1)


def run_a_few_games(visitor, *_):
    visitor.do("run")
    while not visitor.screen.view.experiment.played:
        visitor.do("wake")
    visitor.do("lab_stop")


def paste(visitor, _, number):
    visitor.do("paste", {"codes": f"{visitor.page.textarea.text}\n{coded(1, f'{number:04}')}"})


PLAYERS = (("players", "2"), ("players", "3"), ("players", "4"))
AGAIN = ("start_again",)
PRODUCTS = [card.name for card in registry.find("booth").deck.cards()[:4]]

KINDS = {
    "game": Kind("game=rush&tab=play&seats=you,you", move, moves, PLAYERS, ("deal_again",)),
    "secret game": Kind("game=street&tab=play&seats=you,you", move, moves, (), ("deal_again",)),
    "journey": Kind("game=street&tab=journey", travel, travelled),
    "till": Kind(
        "game=rush&scenario=5&tab=table",
        lambda visitor, chance, _: visitor.do("add_order", None, chance.random() < 0.5),
        lambda screen: {(at, order.bill) for at, order in enumerate(screen.sheet.orders)},
        PLAYERS,
        AGAIN,
    ),
    "booth sheet": Kind(
        "game=booth&tab=table",
        lambda visitor, chance, _: visitor.do("add", 0, chance.choice(PRODUCTS)),
        lambda screen: each_copy(Counter(screen.sheet.players[0].things)),
        PLAYERS,
        AGAIN,
    ),
    "rally sheet": Kind(
        "game=rally&tab=table", fill_in, lambda screen: set(screen.sheet.typed), PLAYERS, AGAIN
    ),
    "sandbox": Kind(
        "game=chain&tab=table",
        lambda visitor, chance, _: visitor.do("step", "stock", chance.choice(["beer", "soda"]), 1),
        lambda screen: each_copy(screen.sheet.stalls[0].stock),
        PLAYERS,
    ),
    "map": Kind(
        "game=rally&tab=editor",
        lambda visitor, _, number: visitor.do("paint", [number]),
        lambda screen: {n for n, sign in enumerate(screen.floor.textures) if sign == "g"},
        afresh=("start_from", "blank"),
    ),
    "deck": Kind(
        "game=rush&tab=cards",
        add_card,
        lambda screen: {card.name for card in screen.cards},
        PLAYERS,
    ),
    "rule set": Kind(
        "game=booth&tab=tinker",
        turn_a_knob,
        lambda screen: set(range(screen.place.rules.starting_coins + 1)) - {0, 1, 2, 3},
        afresh=("reset",),
    ),
    "lab result": Kind(
        "game=booth&tab=tinker&starting_coins=9&_games=20",
        run_a_few_games,
        lambda screen: {screen.view.experiment.sentence} if screen.view else set(),
    ),
    "lesson": Kind(
        "tab=course&lesson=3",
        lambda visitor, _, number: visitor.do("write", f"box {number}", "é🙂"),
        lambda screen: set(screen.inner.desk.work.texts),
        afresh=("clear", True),
    ),
    "codes": Kind("tab=pool", paste, lambda screen: set(screen._hold.value.split())),
}
