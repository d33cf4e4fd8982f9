"""Sets a table of King's Forge, and plays it by the words that players type."""

from importlib.resources import files

from forgehall import Chance, Setup
from forgehall_kings_forge.box.dice import KINDS, counts_text, dice_text
from forgehall_kings_forge.rules import KingsForge

RULES = KingsForge()
NAMES = ("Ada", "Ben", "Cy", "Di")
GOBLET = "Wizard's Goblet"
ANY_CARD = RULES.boxes.default.crafts[0]
DEFAULT_BOX = files("forgehall_kings_forge.box").joinpath("default.toml").read_text(encoding="utf-8")


def setup(seats=2, seed=0, box=None, **settings):
    if box is not None:
        settings["box"] = {"content": box.encode() if isinstance(box, str) else box}
    return Setup("kings-forge", NAMES[:seats], seed, settings=settings)


class Loaded(Chance):
    """Rolls the given faces first."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = faces

    def below(self, limit):
        if limit != 6 or not self.faces:
            return super().below(limit)
        face, *self.faces = self.faces
        return face - 1


class Game:
    def __init__(self, *seats, box=None, rules=RULES, **position):
        self.state = rules.arrange(setup(max(2, len(seats)), box=box), {"seat": list(seats), **position})
        self.board = self.state.board
        self.log = []

    def play(self, *lines):
        for line in lines:
            self.state.apply(self.state.move_named(self.option(line).name))
            self.log += [event.text for event in self.state.news()]
            assert not list(self.state.faults())
        return self

    def will_roll(self, *faces):
        self.board.chance = Loaded(*faces)
        return self

    def finish_round(self):
        """Let everyone pass, then craft nothing."""
        this_round = self.board.round
        while self.board.round == this_round and self.state.seat is not None:
            self.play(self.words[-1])
        return self

    @property
    def words(self):
        return [option.words for option in self.state.options()]

    def option(self, words):
        assert words in self.words
        return self.state.options()[self.words.index(words)]

    def dice(self, seat, place="supply"):
        dice = getattr(self.board.players[seat], place)
        return dice_text(dice) if place == "rolled" else counts_text(dice)

    def held(self, seat):
        return {held.card.name: dice_text(held.dice) for held in self.board.players[seat].held}

    def stock(self, kind):
        return self.board.stock[KINDS.index(kind)]

    def ask(self, topic, words="", seat=None):
        return self.state.answer(self.state.seat if seat is None else seat, topic, words)


def crafting(rolled, *abilities, crafts=(GOBLET,), **position):
    """Ada has rolled, and Ben's turn follows."""
    return Game({"rolled": rolled, "abilities": list(abilities)}, phase="craft", crafts=list(crafts), **position)


def stealing(held, rolled, *abilities, card=GOBLET):
    """Ada holds a card, Ben has rolled, and Cy's turn follows."""
    ben = {"rolled": rolled, "abilities": list(abilities)}
    return Game({"held": {card: held}}, ben, {}, phase="craft", active=2, crafts=["Crown"])
