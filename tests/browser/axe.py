"""What axe finds on a page."""

from axe_playwright_python.sync_playwright import Axe

_RUN = """async within =>
    (await axe.run(within ?? document, {resultTypes: ["violations"]})).violations"""


def serious_faults(page, within=None):
    """`within` is a selector. It cannot reach into Panel's shadow roots, as the whole page can."""
    # Loading axe again for each screen would take as long as running it.
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return [
        f"{violation['id']} at {violation['nodes'][0]['html'][:150]}"
        for violation in page.evaluate(_RUN, within)
        if violation["impact"] in ("serious", "critical")
    ]
