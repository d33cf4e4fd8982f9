"""What each feature of a position adds to the log-odds of a win, at the start of a game and at its end.

benchmarks/tune_keyforge.py fits them by self-play, and writes this file.
"""

from typing import Final

WEIGHTS: Final[dict[str, tuple[float, float]]] = {
    "tempo": (-0.35, -0.7),
    "keys": (0.95, 2.3),
    "aember": (0.14, 0.33),
    "key cost": (-0.08, -0.2),
    "check": (0.05, 0.1),
    "check for the game": (0.5, 0.8),
    "margin for the game": (0.1, 0.1),
    "rival about to win": (-2.0, -2.0),
    "rival in check": (-0.05, -0.3),
    "chains": (-0.05, -0.04),
    "archives": (0.06, 0.06),
    "hand": (0.06, 0.08),
    "kept cards": (-0.03, -0.03),
    "best house": (0.04, 0.1),
    "rival's best house": (-0.04, -0.12),
    "lasting effects": (0.05, 0.1),
    "creatures": (0.1, 0.08),
    "rival's creatures": (-0.1, -0.1),
    "health": (0.015, 0.01),
    "armor": (0.02, 0.01),
    "stunned": (-0.07, -0.1),
    "elusive or warded": (0.04, 0.03),
    "captured aember": (-0.08, -0.1),
    "abilities to use": (0.05, 0.05),
    "standing abilities": (0.05, 0.05),
    "artifacts": (0.08, 0.04),
    "unplayed creatures": (0.2, 0.2),
    "other unplayed cards": (0.1, 0.12),
    "unplayed icons": (0.11, 0.25),
    "unused creatures": (0.12, 0.28),
    "unused artifacts": (0.06, 0.1),
}
