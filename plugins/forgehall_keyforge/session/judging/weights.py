"""What each feature of a position adds to the log-odds of a win, at the start of a game and at its end.

benchmarks/tune_keyforge.py fits them by self-play, and writes this file.
"""

from typing import Final

WEIGHTS: Final[dict[str, tuple[float, float]]] = {
    "tempo": (-0.330, -0.586),
    "keys": (0.108, 0.397),
    "progress": (0.162, 0.208),
    "key cost": (-0.075, -0.179),
    "check": (0.050, 0.097),
    "check for the game": (0.500, 0.629),
    "margin for the game": (0.100, 0.079),
    "rival about to win": (-2.000, -2.321),
    "rival in check": (-0.050, -0.284),
    "chains": (-0.052, -0.043),
    "archives": (0.058, 0.058),
    "hand": (0.060, 0.076),
    "kept cards": (-0.031, -0.031),
    "best house": (0.041, 0.090),
    "rival's best house": (-0.042, -0.115),
    "lasting effects": (0.050, 0.103),
    "creatures": (0.121, 0.086),
    "rival's creatures": (-0.129, -0.114),
    "health": (0.022, -0.001),
    "armor": (0.023, 0.010),
    "stunned": (-0.074, -0.113),
    "elusive or warded": (0.042, 0.033),
    "captured aember": (-0.086, -0.094),
    "abilities to use": (0.053, 0.058),
    "standing abilities": (0.053, 0.050),
    "artifacts": (0.101, 0.043),
    "unplayed creatures": (0.219, 0.175),
    "other unplayed cards": (0.083, 0.118),
    "unplayed icons": (0.099, 0.234),
    "unused creatures": (0.124, 0.331),
    "unused artifacts": (0.061, 0.101),
}
