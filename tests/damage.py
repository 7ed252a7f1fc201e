"""Ways of damaging what is stored, for property tests."""

import json

from hypothesis import Phase, settings
from hypothesis import strategies as st

from tests.core.test_record import ANY_JSON, slots

GONE = object()
JUNK = st.sampled_from([GONE, -1, 0, 10**30, 1e308, float("nan"), "", "\ud800"]) | ANY_JSON
PLACES = st.integers(0, 99_999)


def seeded(examples):
    # Shrinking a failure would replay whole screens for minutes.
    phases = Phase.explicit, Phase.generate
    return settings(
        derandomize=True, max_examples=examples, deadline=None, database=None, phases=phases
    )


def with_junk(text, place, junk):
    """JSON text with one of its values changed or gone."""
    whole = [json.loads(text)]
    everywhere = list(slots(whole))
    container, key = everywhere[place % len(everywhere)]
    if junk is GONE:
        del container[key]
    else:
        container[key] = junk
    return json.dumps(whole[0]) if whole else ""


def spliced(content, place, lost, junk):
    at = place % len(content)
    return content[:at] + junk + content[at + lost :]
