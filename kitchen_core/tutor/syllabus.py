"""What a chapter teaches, in what order, and which rules are in play."""

from collections.abc import Iterable, Sequence

from kitchen_core.chance import Stream
from kitchen_core.errors import unknown
from kitchen_core.house import HouseRule
from kitchen_core.knobs import Rules
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter, Drill, Quiz
from kitchen_core.tutor.words import WORDS
from kitchen_core.words import Rule

say = WORDS.under("syllabus").say

Exercise = Drill | Quiz

CHECK_LENGTH = 3
#: A check grows to this length to take in rules that the learner got wrong.
LONGEST_CHECK = 6


def chapter_of_rule(spec: GameSpec, rule: str) -> Chapter:
    return spec.chapter(str(spec.words.get(f"rules.{rule}.chapter")))


def chapter_setting(spec: GameSpec, exercise: Exercise) -> Chapter:
    named = exercise.chapter
    return chapter_of_rule(spec, exercise.rule) if named is None else spec.chapter(named)


def exercises(spec: GameSpec, chapter: Chapter) -> list[Exercise]:
    """A chapter's drills in the game's order, with each quiz after the last drill of its rule."""
    drills = [each for each in spec.drills if chapter_setting(spec, each).id == chapter.id]
    quizzes = [each for each in spec.quizzes if chapter_setting(spec, each).id == chapter.id]
    last = {drill.rule: index for index, drill in enumerate(drills)}
    placed: list[tuple[int, Exercise]] = [*enumerate(drills)]
    placed += [(last.get(quiz.rule, len(drills)), quiz) for quiz in quizzes]
    return [exercise for _, exercise in sorted(placed, key=lambda pair: pair[0])]


def find_exercise(spec: GameSpec, exercise_id: str) -> Exercise:
    every: list[Exercise] = [*spec.drills, *spec.quizzes]
    for exercise in every:
        if exercise.id == exercise_id:
            return exercise
    raise unknown(say("drill_of", title=spec.title), exercise_id, (each.id for each in every))


def first_drill(spec: GameSpec, rule: str) -> Drill | None:
    return next((drill for drill in spec.drills if drill.rule == rule), None)


def chapters_in_play(spec: GameSpec, rules: Rules) -> set[str]:
    """The chapters that these rules switch on, and all that those build on."""
    found: set[str] = set()
    spelled = rules.spelled_out(spec.chapter_of(rules).players or spec.game.player_counts[0])
    for chapter in spec.chapters:
        own = spec.rules_of(chapter)
        if all(_covers(getattr(spelled, name), getattr(own, name)) for name in chapter.knobs):
            found |= _with_forebears(spec, chapter)
    return found


def rules_brought(spec: GameSpec, rules: Rules, chapters: Iterable[Chapter]) -> list[Rule]:
    """The rules that these chapters add, chapter by chapter, with the numbers of `rules`."""
    rulebook = spec.words.rulebook(rules)
    return [rule for chapter in chapters for rule in rulebook if rule.chapter == chapter.id]


def what_is_new(spec: GameSpec, rules: Rules) -> list[Rule]:
    """What someone must learn before playing by these rules, having played what comes before.

    Topics that share one rule set come together. A mix of modules has the rules of each.
    """
    chapter = spec.chapter_of(rules)
    topics = spec.topics_with(chapter)
    mixed = chapters_in_play(spec, rules) - _with_forebears(spec, chapter)
    modules = [each for each in spec.chapters if each.id in mixed]
    return rules_brought(spec, rules, topics) or rules_brought(spec, rules, modules)


def own_chapters(spec: GameSpec, chapter: Chapter) -> list[Chapter]:
    """The chapters that one game teaches: its topics, and any before it that have no game."""
    topics = spec.topics_with(chapter)
    before = None if topics[0].after is None else spec.chapter(topics[0].after)
    return [before, *topics] if before and not before.knobs else topics


def lesson(spec: GameSpec, rules: Rules) -> list[Rule]:
    """What a first game by these rules has to teach."""
    own = own_chapters(spec, spec.chapter_of(rules))
    return rules_brought(spec, rules, own) or what_is_new(spec, rules)


def next_to_play(spec: GameSpec, chapter: Chapter) -> Chapter | None:
    """The next chapter that is a game of its own, and not one more topic of this game."""
    later = spec.chapters[spec.chapters.index(chapter) + 1 :]
    return next((each for each in later if each.knobs not in (chapter.knobs, {})), None)


def mixed_check(
    spec: GameSpec, chapter: Chapter, shaky: Sequence[str], chance: Stream
) -> list[Exercise]:
    """A few exercises without guidance: first the shaky rules, then the chapter's own."""
    reached = spec.chapters[: list(spec.chapters).index(chapter) + 1]
    taught = {each.id for each in reached} | chapters_in_play(spec, spec.rules_of(chapter))
    unguided: list[Exercise] = [*(d for d in spec.drills if not d.guided), *spec.quizzes]
    options: dict[str, list[Exercise]] = {}
    for exercise in unguided:
        if chapter_setting(spec, exercise).id in taught:
            options.setdefault(exercise.rule, []).append(exercise)

    def askable(rules: Sequence[str]) -> list[str]:
        return chance.shuffled(rule for rule in dict.fromkeys(rules) if rule in options)

    again = askable(shaky)[: LONGEST_CHECK - 1]
    own = askable([*(each.rule for each in exercises(spec, chapter)), *chapter.revisits])
    earlier = _with_forebears(spec, chapter)
    older = askable([rule for rule in options if chapter_of_rule(spec, rule).id in earlier])
    length = max(CHECK_LENGTH, len(again) + 1)
    asked = list(dict.fromkeys([*again, *own, *older]))[:length]
    return [chance.choice(options[rule]) for rule in chance.shuffled(asked)]


def _with_forebears(spec: GameSpec, chapter: Chapter) -> set[str]:
    before = set() if chapter.after is None else _with_forebears(spec, spec.chapter(chapter.after))
    return before | {chapter.id}


def _covers(setting: object, wanted: object) -> bool:
    if isinstance(setting, tuple) and isinstance(wanted, tuple):
        return set(wanted) <= set(setting)
    return setting == wanted


def chapter_needed(spec: GameSpec, rules: Rules, rule: HouseRule, also: str = "") -> Chapter | None:
    """The chapter that brings all that a house rule speaks of, unless it is in play already.

    `also` is a chapter that is wanted besides.
    """
    vocabulary = rules._vocabulary
    behind = vocabulary.printed_rules_behind(rule) if vocabulary else []
    wanted = {also, *(spec.words.rule_chapters[each] for each in behind)} - {""}
    missing = wanted and wanted - chapters_in_play(spec, rules)
    fitting = (c for c in spec.chapters if c.id in missing)
    return next((c for c in fitting if missing <= chapters_in_play(spec, spec.rules_of(c))), None)
