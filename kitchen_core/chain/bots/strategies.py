"""The expert with one fixed idea, for the lab to set against each other."""

from kitchen_core.chain.bots.expert import Expert

_CUTTERS = ("pricing_manager", "discount_manager")


class Discounter(Expert):
    """Gets price cutters early, and never a Luxuries Manager."""

    favourites = ("pricing_manager", *_CUTTERS)
    shuns = ("luxuries_manager",)


class Luxury(Expert):
    """Gets gardens and a Luxuries Manager early, and never cuts a price."""

    favourites = ("business_developer", "luxuries_manager")
    shuns = _CUTTERS


class Barkeeper(Expert):
    """Advertises beer in place of food."""

    def staple(self) -> str:
        return "beer"


class Tipper(Expert):
    """Lives on Waitresses' tips and on other chains' campaigns."""

    opening = ("waitress", "recruiting_girl", "waitress", "waitress", "trainer")
    favourites = ("waitress",) * 4
    shuns = (
        "marketing_trainee",
        "campaign_manager",
        "brand_manager",
        "rural_marketeer",
        "gourmet_critic",
    )
