"""What a seat imagines fits what it knows, and depends on nothing else."""

import pickle
from dataclasses import dataclass

import pytest

from kitchen_core import BadInput, Game, Move, Record, Rules, Turn, chain, lab, registry
from kitchen_core.authoring import Words
from kitchen_core.chance import Stream
from kitchen_core.copying import clone, itself
from kitchen_core.table import Table

TABLES = [(spec, spec.chapters[n]) for spec in registry.games() for n in (0, -1)]
each_table = pytest.mark.parametrize(
    ("spec", "chapter"), TABLES, ids=[f"{spec.id}-{chapter.id}" for spec, chapter in TABLES]
)


def plain(value):
    """All that a position holds, in a form that can be compared."""
    if getattr(value, "__deepcopy__", None) and type(value).__deepcopy__ is itself:
        return repr(value) if hasattr(value, "__dataclass_fields__") else value
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items() if key not in CACHES}
    names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
    if callable(value) or not names:
        return value
    return plain({name: getattr(value, name) for name in names})


#: Worked out from the rest, and compared by identity.
CACHES = ("reached", "roads", "_streams", "book", "bans", "at", "on_event")


def positions(spec, chapter, count=6):
    rules = spec.rules_of(chapter)
    game = spec.game(rules, spec.player_counts(rules)[0], 5)
    Table(game, [spec.bot("expert")] * game.players).play_out()
    every = max(1, len(game.history) // count)
    for made, position in enumerate(Record.of(game).positions()):
        if made % every == 0 and not position.over:
            yield position


def played_out(spec, game):
    Table(game, [spec.bot("novice")] * game.players).play_out()
    return game


@each_table
def test_a_seat_sees_the_same_in_what_it_imagines(spec, chapter):
    for game in positions(spec, chapter):
        seat = game.to_act()[0]
        dream = Turn(game, seat).imagine()
        seen = [plain(each.view(seat)) for each in (game, dream)]
        for view in seen if spec.id == "chain" else ():
            view["spare_tiles"].sort()
        assert seen[0] == seen[1]
        assert dream.legal_moves(seat) == game.legal_moves(seat)


@each_table
def test_playing_an_imagined_game_leaves_the_real_one_alone(spec, chapter):
    for game in positions(spec, chapter, 3):
        before = plain(game)
        assert played_out(spec, Turn(game, 0).imagine()).over
        assert plain(game) == before


@each_table
def test_the_quick_copy_plays_on_as_the_deep_one_does(spec, chapter):
    for game in positions(spec, chapter, 3):
        assert played_out(spec, clone(game, {})).events == played_out(spec, game.copy()).events


@each_table
def test_changing_the_secrets_does_not_change_what_is_imagined(spec, chapter):
    for game in positions(spec, chapter):
        seat = game.to_act()[0]
        twin = Turn(game, seat).imagine(seed=99)
        twin.chance("dice").script(6, 6, 6)
        assert plain(Turn(game, seat).imagine()) == plain(Turn(twin, seat).imagine())


def test_a_rivals_hand_and_the_deck_are_secrets_but_not_the_cards_that_were_seen():
    spec = registry.find("street")
    game = spec.game(seed=1)
    game.hands[1], game.stalls[1].seen = ("bread", "meat", "spice"), ("spice",)
    twin = game.copy()
    sauces = [index for index, card in enumerate(twin.deck) if card == "sauce"]
    twin.deck[sauces[0]], twin.deck[sauces[1]] = "bread", "meat"
    twin.hands[1] = ("sauce", "sauce", "spice")
    twin.crowd.reverse()
    one, other = Turn(game, 0), Turn(twin, 0)
    dreams = [one.imagine() for _ in range(20)]
    assert plain(dreams) == plain([other.imagine() for _ in range(20)])
    assert all("spice" in each.hands[1] and len(each.hands[1]) == 3 for each in dreams)
    assert len({each.hands[1] for each in dreams}) > 5
    cards = sorted([*game.deck, *game.hands[1]])
    assert all(sorted([*each.deck, *each.hands[1]]) == cards for each in dreams)


def test_a_rivals_reserve_card_and_chart_are_secrets_in_the_history_too():
    def position(reserve, assigns):
        game = chain.Game(chain.Rules(intro=False), 2, seed=3)
        first, table = game.state.order[0], Table(game, [registry.find("chain").bot("novice")] * 2)
        while game.round < 2:
            if game.decision.kind == "reserve" and game.decision.seat == first:
                game.play(first, chain.PickReserve(reserve))
            else:
                table.move_one()
        assert game.to_act() == (first,)
        for move in [chain.Fill()] * assigns + [chain.Done()]:
            game.play(first, move)
        return Turn(game, 1 - first)

    one, other = position(1, 0), position(3, 1)
    assert plain(one._game.drafts) != plain(other._game.drafts)
    dreams = [one.imagine() for _ in range(12)]
    assert plain(dreams) == plain([other.imagine() for _ in range(12)])
    assert {each.reserves[1 - one.seat] for each in dreams} == {1, 2, 3}


@pytest.mark.parametrize("game_id", ["rush", "booth", "street", "rally"])
def test_each_imagined_game_has_luck_of_its_own_and_a_seed_repeats_it(game_id):
    spec = registry.find(game_id)
    turn = Turn(spec.game(seed=1), 0)
    seeds = None, None, 7, 7
    ends = [played_out(spec, turn.imagine(seed)).events for seed in seeds]
    assert ends[0] != ends[1] != ends[2] == ends[3]


def test_house_rules_and_a_variants_own_state_go_with_it():
    def count_rolls(game, event):
        game.__dict__.setdefault("rolls", []).append(event.kind)

    rules = lab.variant(lab.variant("booth", "piggy_bank"), count_rolls)
    game = rules.game(rules.rules)
    game.play(0, game.legal_moves(0)[0])
    coins, rolls, dream = game.booths[0].coins, list(game.rolls), Turn(game, 0).imagine()
    dream.play(0, registry.find("booth").game.rules_type._vocabulary.passing)
    assert (dream.booths[0].coins, game.booths[0].coins) == (coins + 15, coins)
    assert game.rolls == rolls != dream.rolls


@dataclass(frozen=True)
class Show(Move): ...


class HighCard(Game):
    """A game of someone's own, which says nothing about what it hides."""

    id, rules_type, move_types = "high", Rules, (Show,)
    words, player_counts, has_secrets = Words(""), range(2, 3), True

    def _set_up(self):
        cards = self.chance("deck").shuffled(range(10))
        self.hands, self.open, self.deck = [cards[:2], cards[2:4]], cards[4:5], cards[5:]
        self.points, self.die = [0, 0], self.chance("die")

    def to_act(self):
        return [0]

    def _candidates(self, seat):
        return [Show()]

    def _objection(self, seat, move):
        return None

    def _apply(self, seat, move):
        self.ending = "shown"

    def view(self, seat):
        return {"hand": self.hands[seat], "open": self.open, "points": self.points}

    def scores(self):
        return self.points


def test_the_hidden_cards_of_a_game_of_ones_own_are_found():
    game, twin = HighCard(seed=1), HighCard(seed=1)
    twin.hands[1][0], twin.deck[0] = twin.deck[0], twin.hands[1][0]
    turn = Turn(game, 0)
    dreams = [turn.imagine() for _ in range(30)]
    assert all(each.view(0) == game.view(0) for each in dreams)
    assert all(
        sorted([*each.hands[0], *each.hands[1], *each.open, *each.deck]) == [*range(10)]
        for each in dreams
    )
    assert {card for each in dreams for card in each.hands[1]} == {*game.hands[1], *game.deck}
    other = Turn(twin, 0).imagine()
    assert (other.hands, other.deck) == (dreams[0].hands, dreams[0].deck)
    again = Turn(pickle.loads(pickle.dumps(dreams[0])), 0)
    assert len({tuple(again.imagine().hands[1]) for _ in range(10)}) > 1


def test_a_stream_that_a_game_keeps_to_hand_is_drawn_afresh():
    game = HighCard(seed=1)
    assert Turn(game, 0).imagine(seed=8).die.fraction() == Stream(8, "die").fraction()


def test_a_secret_that_is_no_card_is_refused_until_the_game_guesses_it():
    class Code(HighCard):
        def _set_up(self):
            self.hands, self.open, self.points = [[], []], [], [0, 0]
            self.code = self.chance("code").below(1000)

    class Fair(Code):
        def _guess(self, seat, chance):
            self.code = chance.below(1000)

    with pytest.raises(BadInput, match=r"Code hides something.*_guess"):
        Turn(Code(), 0).imagine()
    assert Turn(Fair(seed=1), 0).imagine().code == Turn(Fair(seed=2), 0).imagine().code
