"""What each game says and does, as text that a person can check against the rulebook.

`python -m tests.transcripts` writes the files here afresh. Read the diff before you keep it.
"""

from pathlib import Path

from kitchen_core.chance import Stream
from kitchen_core.table import Table

FOLDER = Path(__file__).parent
SEED = 7
#: A long list of legal moves is cut short here.
MOST_LISTED = 5
#: For each game: its chapters to play, and with how many.
PLAYS = {
    "rush": [("1", 2), ("5", 3), ("missions", 2)],
    "booth": [("roll", 2), ("winning", 4)],
    "street": [("bakery", 2), ("bazaar", 2), ("festival", 2)],
    "rally": [("drive", 2), ("map5", 3)],
    "chain": [("intro", 2), ("everything", 3)],
}


def transcripts(spec):
    """The text of each of the game's files, by name."""
    plays = {
        f"{spec.id}-{chapter}.txt": play_through(spec, spec.chapter(chapter), players)
        for chapter, players in PLAYS[spec.id]
    }
    parts = plays | {f"{spec.id}-exercises.txt": exercises(spec)}
    return {name: "".join(f"{line.rstrip()}\n" for line in lines) for name, lines in parts.items()}


def play_through(spec, chapter, players):
    """A game among novices, told wherever a kind of move or event comes up for the first time."""
    game = spec.game(spec.rules_of(chapter), players, SEED)
    yield f"# {spec.title}, chapter {chapter.id}, {players} players, seed {SEED}"
    yield "\n## Set-up"
    for step in spec.setup(game).steps:
        yield f"{step.id}: {step.title}. {step.text} {step.note}"
    whole = game.copy()
    Table(whole, [spec.bots["novice"]] * players).play_out()
    tempting = {type(step.move): step.move for step in whole.history}.values()
    seen = set()
    yield "\n## Play"
    for number, (clock, seat, move) in enumerate(whole.history, 1):
        game.advance(clock)
        events = [event for event in whole.events if event.step == number]
        kinds = {type(move), *(event.kind for event in events)}
        if not kinds <= seen:
            seen |= kinds
            yield f"\nMove {number}, round {game.round}, clock {clock}, seat {seat}"
            yield from choices(game, seat, tempting, seen)
            yield f"  plays {move}"
            yield from (f"  {e.kind} [{e.rule}] {game.narrate(e)}" for e in news(events))
        game.play(seat, move)
    yield "\n## End"
    yield f"{whole.ending}, after {len(whole.history)} moves and {len(whole.events)} events"
    yield f"scores {list(whole.scores())}, winners {list(whole.winners())}"
    yield spec.debrief(whole, 0).headline


def choices(game, seat, tempting, seen):
    legal = game.legal_moves(seat)
    labels = [game.describe(seat, move) for move in legal[:MOST_LISTED]]
    yield f"  {len(legal)} legal: {' | '.join(labels)}"
    for move in tempting:
        refusal = game.why_not(seat, move)
        if refusal and refusal[:2] not in seen:
            seen.add(refusal[:2])
            yield f"  refuses {move} [{refusal.rule}] {game.phrase(refusal)}"


def news(events):
    """The first event of each kind."""
    firsts = {}
    for event in events:
        firsts.setdefault(event.kind, event)
    return firsts.values()


def exercises(spec):
    yield f"# {spec.title}: drills and quizzes"
    yield "\n## Drills: id, rule, par"
    for drill in spec.drills:
        yield f"{drill.id} [{drill.rule}] {drill.par} {'guided' * drill.guided}"
    yield "\n## Quizzes: * is right"
    for quiz in spec.quizzes:
        question = quiz.ask(Stream(SEED, quiz.id))
        marked = ["*" * (n == question.answer) + each for n, each in enumerate(question.choices)]
        yield f"\n{quiz.id} [{quiz.rule}] {question.prompt}"
        yield from (f"  {line}" for line in question.exhibit)
        yield f"  {' | '.join(marked)}"
        yield f"  {question.why}"
