"""The sums that a real table does by hand. Each is dealt at random and answered by the engine."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from kitchen_core.chain.rules import bank
from kitchen_core.chain.rules.campaigns import reach, site_for
from kitchen_core.chain.rules.cards import ITEMS
from kitchen_core.chain.rules.dinner import dinnertime
from kitchen_core.chain.rules.game import Game
from kitchen_core.chain.rules.grid import rectangle, squares_of
from kitchen_core.chain.rules.labels import milestone_text
from kitchen_core.chain.rules.phases import payday
from kitchen_core.chain.rules.phases.marketing import counters, marketing_passes, run_campaigns
from kitchen_core.chain.rules.phases.restructuring import choosing_order, open_slots
from kitchen_core.chain.rules.state import PHASES, Chain
from kitchen_core.chain.rules.town import Fixture
from kitchen_core.chain.teaching import telling
from kitchen_core.chain.teaching.positions import EAST, MIDDLE, WEST, Running, Seat, position
from kitchen_core.chain.teaching.telling import team_text
from kitchen_core.chain.teaching.towns import BLOCKS, LOTS, MEADOWS
from kitchen_core.chain.words import WORDS, card_name
from kitchen_core.chance import Stream
from kitchen_core.teaching import CHOICES, Question, Quiz, number_question

say = WORDS.under("ask").say

_PRICERS = ("", "", "pricing_manager", "pricing_manager pricing_manager", "discount_manager")


def _some(chance: Stream, cards: str, fewest: int, most: int) -> str:
    return " ".join(chance.shuffled(cards.split())[: fewest + chance.below(most - fewest + 1)])


def _tempting(chance: Stream, right: int, slips: Iterable[int]) -> list[int]:
    """Likely slips, and the next numbers up in case those run out."""
    return [*chance.shuffled(slips), *range(right + 1, right + CHOICES)]


def _dollars(amount: int) -> str:
    return say("dollars", amount=amount)


def _team(game: Game, chain: Chain) -> str:
    return team_text(telling.card_with_number(game.state.box.cards[c]) for c in chain.at_work)


def _held(game: Game, chain: Chain) -> list[str]:
    return [
        say("holds", name=name, gives=milestone_text(name, game.rules)[1])
        for name in chain.milestones
    ]


def _chains(game: Game, seats: Iterable[int]) -> list[str]:
    """What each chain has, in words, so that nothing has to be looked for."""
    lines = []
    for chain in (game.state.chains[seat] for seat in seats):
        facts = {
            "name": telling.names_for(0)[chain.seat],
            "team": _team(game, chain),
            "stock": chain.stock,
        }
        line = say("chain" if chain.stock else "chain_unstocked", **facts)
        lines.append(" ".join([line, *_held(game, chain)]))
    return [*lines, say("base_price", rules=game.rules)]


def _next_phase(chance: Stream) -> Question:
    names = [WORDS.say(f"phases.{phase}") for phase in PHASES]
    now = chance.below(len(names))
    right = names[(now + 1) % len(names)]
    others = chance.shuffled(name for name in names if name not in (right, names[now]))
    choices = chance.shuffled([right, *others[: CHOICES - 1]])
    why = say("next_phase.why", phases=names)
    return Question(say("next_phase.ask", phase=names[now]), choices, choices.index(right), why)


def _how_far(chance: Stream) -> Question:
    game = position(Seat([chance.choice(LOTS)]), town=BLOCKS, intro=True)
    state = game.state
    house = chance.choice(list(state.town.houses.values()))
    route = state.town.roads.route(state.entrances(state.chains[0]), house.squares)
    assert route
    tempting = _tempting(chance, route.distance, range(CHOICES))
    why = say("how_far.why" if route.distance else "how_far.none", distance=route.distance)
    ask = say("how_far.ask", house=house.name)
    return number_question(ask, route.distance, tempting, why, position=game)


def _who_chooses(chance: Stream) -> Question:
    cards = "waitress trainer errand_boy management_trainee junior_vp"
    seats = [Seat([lot], _some(chance, cards, 1, 3)) for lot in (WEST, MIDDLE, EAST)]
    game = position(*seats, intro=True)
    state = game.state
    teams = [
        say("about", name=telling.names_for(0)[c.seat], what=_team(game, c)) for c in state.chains
    ]
    teams.append(say("ceo_slots", rules=game.rules))
    slots = [
        say("who_chooses.slots", name=telling.names_for(0)[c.seat], slots=open_slots(state, c))
        for c in state.chains
    ]
    ask, why = say("who_chooses.ask"), say("who_chooses.why", slots=slots)
    return Question(
        ask, telling.names_for(0)[: len(seats)], choosing_order(state)[0], why, game, teams
    )


def _who_is_reached(chance: Stream) -> Question:
    state = position(Seat(LOTS[:1]), town=BLOCKS, intro=True).state
    piece = state.box.pieces[chance.choice((1, 4, 5, 9, 13, 14))]
    site = site_for(state.town, piece, (), None)
    assert site
    places = [(x, y, turn) for turn, mask in enumerate(site.places) for x, y in squares_of(mask)]
    # One place for each different answer, so that "no house" is not the usual one.
    answers = {}
    for x, y, turn in chance.shuffled(places):
        houses = reach(state.town, piece, site.shapes[turn].at(x, y), turn)
        answers[say("houses", count=len(houses), names=[house.name for house in houses])] = (
            x,
            y,
            turn,
        )
    choices = chance.shuffled(answers)[:CHOICES]
    answer = chance.below(len(choices))
    running = Running(piece.number, "burger", answers[choices[answer]], card="brand_director")
    game = position(Seat(LOTS[:1]), town=BLOCKS, phase="marketing", campaigns=[running], intro=True)
    ask = say("reached.ask", medium=piece.medium)
    return Question(ask, choices, answer, say(f"reached.{piece.medium}"), game)


def _how_hungry(chance: Stream, modules: str = "") -> Question:
    pieces = [(9, (10, 1, 0)), (14, (5, 1, 0)), (1, (2, 3, 0)), (13, (3, 3, 0))]
    campaigns = [
        Running(number, chance.choice(ITEMS), at, card="brand_director")
        for number, at in chance.shuffled(pieces)[: 1 + chance.below(3)]
    ]
    teams = [chance.choice(("mass_marketeer", "")), "mass_marketeer"] if modules else ["", ""]
    name = chance.choice("23")
    game = position(
        *(Seat([lot], cards) for lot, cards in zip((WEST, EAST), teams, strict=True)),
        phase="marketing",
        demand={name: "pizza " * chance.below(3)},
        campaigns=campaigns[:1] if modules else campaigns,
        modules=modules,
        intro=not modules,
    )
    state, after = game.state, game.copy()
    run_campaigns(after)
    house, right = state.town.houses[name], len(after.state.town.houses[name].demand)
    near = [c for c in state.campaigns if house in reach(state.town, c.piece, c.squares, c.turn)]
    passes = marketing_passes(state)
    why = say(
        "hungry.again" if modules else "hungry.why",
        had=len(house.demand),
        campaigns=len(near),
        passes=passes,
        offered=passes * sum(counters(state, each, house) for each in near),
        limit=state.demand_limit(house),
        right=right,
    )
    tempting = _tempting(chance, right, (right - 2, right - 1, right + 1, right + 2))
    exhibit = [
        say("about", name=telling.names_for(0)[c.seat], what=_team(game, c))
        for c in state.chains
        if modules
    ]
    ask = say("hungry.ask", house=name)
    return number_question(ask, right, tempting, why, position=game, exhibit=exhibit)


def _rival(chance: Stream, lot: tuple[int, int, int], order: list[str], modules: str) -> Seat:
    """A chain that can usually serve the order, with something from each module now and then."""
    stock = {item: order.count(item) for item in order}
    dishes = [dish for dish in ("sushi", "noodles") if dish in modules]
    if chance.below(2 if "noodles" in dishes else 5) == 0:
        stock[order[0]] -= 1
    stock |= {dish: chance.choice((0, len(order) - 1, len(order), len(order))) for dish in dishes}
    if "kimchi" in modules:
        stock["kimchi"] = chance.below(2)
    cards = f"{chance.choice(_PRICERS)} {chance.choice(('', '', 'waitress'))}"
    held = "ketchup" if "ketchup" in modules and chance.below(2) else ""
    return Seat([lot], cards, stock=stock, milestones=held)


def _who_sells(chance: Stream, modules: str = "") -> Question:
    order = [chance.choice(ITEMS[:3]) for _ in range(1 + chance.below(3))]
    house = chance.choice("233" if "sushi" in modules else "123")
    seats = [_rival(chance, lot, order, modules) for lot in chance.shuffled((WEST, MIDDLE, EAST))]
    game = position(*seats[:2], demand={house: " ".join(order)}, modules=modules, intro=not modules)
    (visit,) = dinnertime(game.state).visits
    choices = [*telling.names_for(0)[: game.players], say("nobody")]
    ask = say("who_sells", house=house, order=Counter(order))
    answer = game.players if visit.winner is None else visit.winner
    exhibit = _chains(game, game.state.order)
    return Question(
        ask, choices, answer, telling.visit_text(visit, telling.names_for(0)), game, exhibit
    )


def _takings(chance: Stream, modules: str = "", whole: bool = False) -> Question:
    """What one house pays, or with `whole` all that the chain earns from it and besides."""
    order = [chance.choice(ITEMS[:3]) for _ in range(1 + chance.below(3))]
    house = chance.choice("123")
    cards = chance.choice(("", "pricing_manager", "discount_manager", "luxuries_manager"))
    if whole:
        cards += " " + _some(chance, "waitress waitress cfo", 1, 2)
    if "fry_chefs" in modules:
        cards += " fry_chef" * (1 + chance.below(2))
    park = Fixture("park", rectangle(4, 1, chance.choice((2, 9)), 1))
    game = position(
        Seat([MIDDLE], cards, stock={item: order.count(item) for item in order}),
        town=MEADOWS,
        demand={house: " ".join(order)},
        fixtures=[park] if "lobbyists" in modules else [],
        modules=modules,
        intro=not modules,
    )
    dinner = dinnertime(game.state)
    lines, right = dinner.lines(0), dinner.income[0]
    plain, price = len(order) * game.rules.price, lines[0].each
    slips = [plain, right * 2, price, right + price, *(right - line.amount for line in lines[1:])]
    tempting = _tempting(chance, right, slips)
    facts = {"house": house, "order": Counter(order)}
    why = say("takings.why", price=price, sums=" ".join(map(telling.line_text, lines)), all=right)
    ask = say("takings.whole" if whole else "takings.house", **facts)
    return number_question(
        ask, right, tempting, why, show=_dollars, position=game, exhibit=_chains(game, [0])
    )


def _wage_bill(chance: Stream, modules: str = "") -> Question:
    at_work = _some(chance, "burger_cook waitress trainer cart_operator discount_manager", 2, 3)
    beach = _some(chance, "pizza_cook errand_boy coach junior_vp", 1, 3)
    busy = chance.choice(("marketing_trainee", "campaign_manager"))
    game = position(
        Seat([WEST], at_work, beach, cash=40, milestones="waitress_used" if modules else ""),
        campaigns=[Running(14, "burger", (2, 1, 0), card=busy)],
        modules=modules,
    )
    state, chain = game.state, game.state.chains[0]
    paid, each = payday.payroll(state, chain), payday.salary(state, chain)
    right = payday.wage_bill(state, chain)
    slips = [each * len(chain.cards), *(right + n * each for n in (-2, -1, 1))]
    tempting = _tempting(chance, right, slips)
    exhibit = [
        say("wages.at_work", team=team_text(map(card_name, chain.at_work))),
        say("wages.beach", team=team_text(map(card_name, chain.beach))),
        say("wages.busy", team=card_name(busy)),
        say("wages.tip", rules=game.rules),
        *_held(game, chain),
    ]
    earners = team_text(map(card_name, paid))
    why = say("wages.why", team=earners, count=len(paid), each=each, right=right)
    return number_question(say("wages.ask"), right, tempting, why, show=_dollars, exhibit=exhibit)


def _vote(chance: Stream, modules: str = "") -> Question:
    seats = [Seat(reserve=1 + chance.below(3)) for _ in range(2 + chance.below(4))]
    game = position(*seats, modules=modules)
    side = "price" if modules else "slots"
    votes = [getattr(card, side) for card in game.state.box.reserves]
    labels = {vote: say(f"vote.{side}.card", vote=vote) for vote in sorted(votes)}
    cast = [labels[votes[seat.reserve - 1]] for seat in seats]
    right, choices = labels[getattr(bank.refill(game), side)], list(labels.values())
    tied = sum(cast.count(label) == cast.count(right) for label in choices) > 1
    why = say(f"vote.{side}.tied" if tied else "vote.clear", right=right)
    exhibit = [
        say("about", name=name, what=vote)
        for name, vote in zip(telling.names_for(0), cast, strict=False)
    ]
    return Question(say(f"vote.{side}.ask"), choices, choices.index(right), why, None, exhibit)


def _cups(chance: Stream) -> Question:
    shops = [Fixture("coffee_shop", ((x, 1),), 0, True) for x in (3, 5, 10) if chance.below(3)]
    yours, theirs, _ = chance.shuffled(((2, 3, 0), MIDDLE, (13, 3, 1)))
    house, cups = chance.choice("13"), 1 + chance.below(3)
    game = position(
        Seat([yours], stock={"coffee": cups}),
        Seat([theirs], stock={"burger": 1}),
        demand={house: "burger"},
        fixtures=shops,
        modules="coffee",
    )
    right, plenty = dinnertime(game.state).sold(0, "coffee"), game.state.copy()
    plenty.chains[0].stock["coffee"] = len(shops) + 1
    why = say("cups.why", passed=dinnertime(plenty).sold(0, "coffee"), cups=cups, right=right)
    tempting = _tempting(chance, right, range(CHOICES))
    ask = say("cups.ask", house=house, rival=telling.names_for(0)[1], cups=cups)
    return number_question(ask, right, tempting, why, position=game)


def _for_each(name: str, ask: Callable[..., Question], modules: Sequence[str]) -> list[Quiz]:
    """The same sum again for modules whose rule has the module's name."""
    return [Quiz(f"{name}_{each}", each, partial(ask, modules=each)) for each in modules]


def _mixed(chapter: str, rule: str, ask: Callable[..., Question], modules: str) -> Quiz:
    return Quiz(f"mixed_{chapter}", rule, partial(ask, modules=modules), chapter)


QUIZZES = (
    Quiz("next_phase", "goal", _next_phase),
    Quiz("how_far", "distance", _how_far),
    Quiz("who_chooses", "turn_order", _who_chooses),
    Quiz("who_is_reached", "reach", _who_is_reached),
    Quiz("how_hungry", "demand", _how_hungry),
    Quiz("who_sells", "competition", _who_sells),
    Quiz("house_pays", "income", _takings),
    Quiz("takings", "income", partial(_takings, whole=True)),
    Quiz("wage_bill", "payday", _wage_bill),
    Quiz("vote", "bank", _vote),
    *_for_each("who_sells", _who_sells, ("kimchi", "sushi", "noodles", "ketchup")),
    Quiz("cups", "coffee", _cups),
    Quiz("house_pays_parks", "parks", partial(_takings, modules="lobbyists")),
    *_for_each("house_pays", _takings, ("fry_chefs",)),
    *_for_each("how_hungry", _how_hungry, ("mass_marketeers",)),
    *_for_each("vote", _vote, ("reserve_prices",)),
    _mixed("world_kitchen", "kimchi", _who_sells, "kimchi,sushi,noodles"),
    _mixed("city_builder", "parks", partial(_takings, whole=True), "lobbyists"),
    _mixed("coffee_and_fries", "fry_chefs", partial(_takings, whole=True), "fry_chefs"),
    _mixed("fresh_start", "payday", _wage_bill, "milestones"),
    _mixed("everything", "competition", _who_sells, "kimchi,sushi,noodles,ketchup"),
)
