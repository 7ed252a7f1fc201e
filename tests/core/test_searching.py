"""The search bot, on budgets far below its own. Its strength is in the benchmark."""

from dataclasses import replace

import pytest

from kitchen_core import Bot, Turn, booth, lab, registry
from kitchen_core.bots import RandomBot
from kitchen_core.chance import Stream
from kitchen_core.lookahead import Lookahead
from kitchen_core.table import Table
from tests.core.lab import toy
from tests.core.test_imagining import HighCard, Show

each_game = pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)


def on_a_budget(spec, games):
    return type("Hasty", (spec.bot("search"),), {"games": games})


def choice(bot, game, seed=0):
    return bot(Stream(seed, "test")).choose(Turn(game, game.to_act()[0]))


@each_game
def test_every_game_has_it_and_a_seed_gives_one_game(spec):
    def opening():
        game = spec.game(spec.rules_of(spec.chapters[0]), 2, 4)
        reasons = []
        bots = [on_a_budget(spec, 6), spec.expert]
        table = Table(game, bots, lambda bot, turn, move: reasons.append(bot.explain(turn, move)))
        table.move_limit = 2
        table.play_out()
        assert len(reasons) == 2 and all(reasons)
        return game.history

    assert opening() == opening()


def test_it_keeps_to_its_budget(monkeypatch):
    imagined, imagine = [], Turn.imagine
    monkeypatch.setattr(Turn, "imagine", lambda *given: imagined.append(1) or imagine(*given))
    spec = registry.find("street")
    choice(on_a_budget(spec, 60), spec.game())
    assert 30 < len(imagined) <= 60


def test_its_move_does_not_depend_on_a_secret():
    spec = registry.find("street")
    game, bot = spec.game(seed=2), on_a_budget(spec, 60)
    twins = [Turn(game, 0).imagine(seed) for seed in range(3)]
    assert {choice(bot, each) for each in twins} == {choice(bot, game)}


def test_it_takes_a_win_that_only_a_house_rule_gives():
    rules = lab.variant("booth", "when pass if round = 1 then player wins").rules
    spec, game = registry.find("booth"), booth.Game(rules, seed=1)
    game.play(0, booth.Roll())
    assert booth.Pass() not in (choice(spec.expert, game), choice(spec.outlook.bot, game))
    bot, turn = on_a_budget(spec, 200)(Stream(0, "test")), Turn(game, 0)
    assert bot.choose(turn) == booth.Pass()
    assert "imagined games, “Buy nothing” did better than" in bot.explain(turn, booth.Pass())


def test_it_obeys_a_ban():
    spec = registry.find("booth")
    game = booth.Game(lab.variant("booth", "nobody may buy").rules)
    table = Table(game, [on_a_budget(spec, 12)] * 2)
    table.move_limit = 16
    table.play_out()
    assert not any(isinstance(step.move, booth.Buy) for step in game.history)


class Stays(Bot):
    def choose(self, turn):
        return toy.Stay()


@pytest.mark.parametrize(("safe", "best"), [(1, toy.Roll()), (6, toy.Stay())])
def test_a_game_of_ones_own_gets_it_and_it_corrects_the_expert(safe, best):
    """Against a rival who stays on 1, a roll wins five times in six. On 6, it never wins."""
    spec = replace(toy.SPEC, bots={"expert": Stays})
    assert choice(spec.bot("search"), toy.Game(toy.Rules(safe=safe))) == best


def test_it_is_never_the_coach_and_a_bot_of_that_name_is_left_alone():
    assert replace(toy.SPEC, bots={"only": Stays}).expert is Stays
    assert replace(toy.SPEC, bots={"search": Stays}).bot("search") is Stays
    assert replace(toy.SPEC, bots={**toy.SPEC.bots, "expert": Stays}).bot("search").expert is Stays


def test_where_it_cannot_imagine_fairly_it_plays_the_experts_move():
    class Code(HighCard):
        def _set_up(self):
            self.hands, self.open, self.points = [[], []], [], [0, 0]

        def _candidates(self, seat):
            return [Show(), Show()]

    class Shows(Bot):
        def choose(self, turn):
            return Show()

    assert (
        choice(replace(toy.SPEC, game=Code, bots={"expert": Shows}).bot("search"), Code()) == Show()
    )


def test_it_repeats_no_move_that_a_game_has_stopped_offering():
    class Cards(toy.Game):
        """It leaves legality to its list of candidates."""

        def _set_up(self):
            self.points, self.hand = [0, 0], [toy.Stay(1), toy.Stay(2)]

        def to_act(self):
            return [] if self.ending else [0]

        def _candidates(self, seat):
            return self.hand

        def _objection(self, seat, move):
            return None

        def _apply(self, seat, move):
            self.hand.remove(move)
            self.ending = "" if self.hand else "played out"

    spec = replace(toy.SPEC, game=Cards, bots={"expert": RandomBot})
    assert choice(on_a_budget(spec, 40), Cards()) in Cards().hand


def test_games_far_longer_than_its_first_do_not_break_its_budget():
    class Quits(toy.Game):
        """Staying at the outset ends it. After a roll there are 18 moves."""

        def _apply(self, seat, move):
            super()._apply(seat, move)
            if self.round == 1 and seat == 0 and move == toy.Stay():
                self.ending = "gave up"

    lookahead = Lookahead(moves=200, slips=0, props_up=False)
    spec = replace(toy.SPEC, game=Quits, bots={"expert": Stays}, lookahead=lookahead)
    bot = spec.bot("search")(Stream(0, "test"))
    bot.choose(Turn(Quits(toy.Rules(rounds=9)), 0))
    assert 200 < bot._trial.moves <= 1.5 * 200 + 19
