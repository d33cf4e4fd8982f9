"""New kinds of action. Each is made from the value of its key in `cards.toml`."""

from dataclasses import dataclass

from forgehall_kings_forge import Effect, Scene

COLOURS = ("metal", "wood", "gem", "magic")


@dataclass(frozen=True)
class Gamble(Effect):
    colour: str

    def __post_init__(self) -> None:
        if self.colour not in COLOURS:  # Players' own boxes may use the key too.
            raise ValueError(f"the value must be one of {', '.join(COLOURS)}")

    def text(self) -> str:
        return f"gamble for 1 or 2 {self.colour}"

    def resolve(self, scene: Scene) -> None:
        face = scene.roll()
        scene.tell(f"{scene.names[scene.seat]} gambles, and rolls a {face}.")
        scene.gain(self.colour, 2 if face >= 4 else 1)
