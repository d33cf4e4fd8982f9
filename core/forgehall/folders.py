"""Where users' files go."""

import os
from pathlib import Path


def user_folder(name: str) -> Path:
    """Return the folder `name` under `FORGEHALL_HOME`, or under the platform's data folder. It may not exist yet."""
    if home := os.environ.get("FORGEHALL_HOME"):
        return Path(home) / name
    from platformdirs import user_data_path  # Late, to keep start-up quick.

    return user_data_path("forgehall", appauthor=False) / name
