"""What axe finds on a page."""

from axe_playwright_python.sync_playwright import Axe


def serious_faults(page, within=None):
    """`within` is a selector. It cannot reach into Panel's shadow roots, as the whole page can."""
    results = Axe().run(page, context=within, options={"resultTypes": ["violations"]})
    return [
        f"{violation['id']} at {violation['nodes'][0]['html'][:150]}"
        for violation in results.response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
