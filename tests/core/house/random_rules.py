"""Rules as a student could leave them, made by filling blanks at random."""

from random import Random

from kitchen_core.house import editing


def random_rule(vocabulary, chance: Random):
    def fill(blank, options, at=0):
        return editing.filled(vocabulary, rule, blank, at, str(chance.choice(list(options))))

    def numbers(allowed):
        """Small numbers make rules that fire, and the ends are where things break."""
        return [*allowed[:4], *allowed[:4], allowed[-1]]

    rule = editing.first_rule(vocabulary)
    rule = fill("opening", ["when", *editing.openings(vocabulary)])
    rule = fill("subject", editing.subjects_for(vocabulary, editing.opening_of(rule)))
    for blank in chance.choice([[], [], ["add_if"], ["add_then"], ["add_if", "add_then"]]):
        rule = fill(blank, [""])
    for at in range(len(rule.conditions)):
        rule = fill("quantity", vocabulary.quantities_for(rule), at)
        rule = fill("test", vocabulary.tests_for(rule.conditions[at].quantity), at)
    for at in range(len(rule.outcomes)):
        rule = fill("action", map(" ".join, vocabulary.actions), at)
        rule = fill("who", vocabulary.doers_of(rule.outcomes[at]), at)
        rule = fill("to", vocabulary.people, at)
        rule = fill("per", ["", "", chance.choice(vocabulary.quantities_for(rule))], at)
    ranges = vocabulary.ranges(rule)
    return rule.renumbered({name: chance.choice(numbers(ranges[name])) for name in ranges})
