"""axe, on a whole page. Unlike a selector, that reaches into Panel's shadow roots."""

from axe_playwright_python.sync_playwright import Axe


def serious_faults(page):
    results = Axe().run(page, options={"resultTypes": ["violations"]})
    return [
        f"{violation['id']} at {violation['nodes'][0]['html'][:150]}"
        for violation in results.response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
