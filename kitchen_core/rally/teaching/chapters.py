"""The path through the game: the rules on the first map, then each map's own."""

from kitchen_core.teaching import Chapter

CHAPTERS = (
    Chapter("drive", {"map": 1}),
    Chapter("time", {"map": 1}, after="drive", revisits=("changes",)),
    Chapter("damage", {"map": 1}, after="time"),
    Chapter("events", {"map": 1, "events": True}, after="damage"),
    Chapter("map2", {"map": 2}, after="damage"),
    Chapter("map3", {"map": 3}, after="map2"),
    Chapter("map4", {"map": 4}, after="map3"),
    Chapter("map5", {"map": 5}, after="map4"),
    Chapter("map6", {"map": 6}, after="map5", revisits=("jam", "ice")),
)
