"""The houses of the rule booklet. A set brings any others."""

from .definition import House

BROBNAR = House("Brobnar", "#e8732a")
DIS = House("Dis", "#e0457b")
EKWIDON = House("Ekwidon", "#d1604d")
GEISTOID = House("Geistoid", "#a57be0")
LOGOS = House("Logos", "#2fa9cf")
MARS = House("Mars", "#7bbf3a")
SANCTUM = House("Sanctum", "#d9b23a")
SAURIAN = House("Saurian", "#2fb5a3")
SHADOWS = House("Shadows", "#8f9aa8")
STAR_ALLIANCE = House("Star Alliance", "#8c8cf0")
UNFATHOMABLE = House("Unfathomable", "#4f7fe8")
UNTAMED = House("Untamed", "#35a35f")

BOOKLET_HOUSES = (
    BROBNAR, DIS, EKWIDON, GEISTOID, LOGOS, MARS, SANCTUM, SAURIAN, SHADOWS, STAR_ALLIANCE, UNFATHOMABLE, UNTAMED
)  # fmt: skip
