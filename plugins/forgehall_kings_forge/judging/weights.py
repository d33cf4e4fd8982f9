"""The learned numbers, which `training` writes."""

import json
from functools import cache
from importlib.resources import files

from .playouts import Model
from .value import Network

FILE = "weights.json"


@cache
def learned_model() -> Model:
    data = json.loads(files(__package__).joinpath(FILE).read_bytes())
    return Model(Network(data["first"], data["second"]), [weight for row in data["policy"] for weight in row])
