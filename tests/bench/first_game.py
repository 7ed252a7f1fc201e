"""A first game

A scripted follower on a phone starts at the home page, and taps only what the screen asks for,
through deals 0 to 2: to the result, or in Food Chain to the first sale. Where the help has faded it
taps Show me, which a person need not. Words are those of the coach and the reports, each sentence
once. Ranges are over the deals. The scripted learner is the tests': it follows the coach through
deals 0 to 199, with no errors or with a random move one time in five. Its intervals are Wilson's,
at 95%. Neither is a person.
"""

from statistics import fmean

from kitchen_core import registry
from kitchen_ui.page.place import Place
from kitchen_ui.parts.teach.box import LONGEST_SHOW, to_watch
from kitchen_ui.parts.teach.show import running_order
from tests.bench import Figure
from tests.bench.rates import with_interval
from tests.browser.driver import PHONE, Server, chromium, leave, new_page, settle
from tests.browser.follower import first_game
from tests.ui.parts.teach import erring

DEALS = 200


def between(numbers):
    low, high = min(numbers), max(numbers)
    return f"{low:,}" if low == high else f"{low:,} to {high:,}"


def followed(browser, url, spec, seed):
    page = new_page(browser, PHONE, reduced_motion="reduce")
    page.goto(url)
    settle(page)
    tally = first_game(page, spec, seed)
    leave(page)
    return tally


def show_seconds(spec, chapter):
    place = Place.opening(spec, chapter)
    return sum(running_order(place, to_watch(place), LONGEST_SHOW))


def measure():
    with Server("app") as app, chromium() as browser:
        tallies = {
            spec.id: [followed(browser, app.url, spec, seed) for seed in range(3)]
            for spec in registry.games()
        }
    for spec in registry.games():
        name, runs, first = spec.title, tallies[spec.id], spec.chapters[0]
        before = max(run.taps_before for run in runs), between([run.words_before for run in runs])
        yield Figure(
            f"{name}: before", "{} taps, {} words".format(*before), "2 taps", before[0] <= 2
        )
        taps, hints = between([run.taps for run in runs]), between([run.hints for run in runs])
        words = between([run.words for run in runs])
        yield Figure(f"{name}: during", f"{taps} taps ({hints} on Show me), {words} words")
        sure, unsure = (
            [erring.first_game(spec, first, seed, share) for seed in range(DEALS)]
            for share in (0, 0.2)
        )
        wins = (with_interval([0 in e.game.winners() for e in each]) for each in (sure, unsure))
        yield Figure(f"{name}: won by the learner; and with errors", "{}; {}".format(*wins))
        left, rules = [len(e.at_the_end) for e in unsure], len(to_watch(Place.opening(spec, first)))
        yield Figure(
            f"{name}: of {rules} rules, told only after the game",
            f"{fmean(left):.1f} on average, {between(left)}",
        )
        longest = max(show_seconds(spec, chapter) for chapter in spec.chapters)
        shown = f"{show_seconds(spec, first):.0f} s; {longest:.0f} s"
        yield Figure(f"{name}: the first show; the longest", shown, "under 180 s", longest < 180)
