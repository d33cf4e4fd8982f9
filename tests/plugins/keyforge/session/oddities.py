"""Made-up cards for the corners of a view: tokens, copies, twins, face-up pile cards and unusual keys."""

from forgehall_keyforge.engine import put_into_play
from forgehall_keyforge.model import Ability, Definition, events
from forgehall_keyforge.testing import Placed
from forgehall_keyforge.words import Effect
from tests.plugins.keyforge.helpers import active, invent, prop, trick, waiting


class Does(Effect):
    def __init__(self, change):
        self.change = change

    def text(self):
        return "do something odd"

    def resolve(self, scene):
        self.change(scene)
        return True


class Rule(Ability):
    def __init__(self, hook, text, answer=None, targets=None):
        self.hook, self.wording, self.answering, self.targeting = hook, text, answer, targets

    def text(self):
        return self.wording

    def hooks(self):
        return (self.hook,)

    def answer(self, scene, case):
        return int(self.answering(scene, case))

    def targets(self, scene):
        return self.targeting(scene)


def _owe_a_turn(scene):
    scene.board.extra_turns += (scene.you.seat,)


DRONE = prop("Drone", power=1)
DRONE.is_token = True
EVIL_TROLL = prop("Troll", power=2, id="troll-evil-twin")
EVIL_TROLL.variant = "evil twin"
BANNER = Definition("Banner", "power")
BANNER.starts_active = True

ODDITIES = (
    EVIL_TROLL,
    DRONE,
    BANNER,
    trick(Does(lambda scene: put_into_play(scene.board, scene.you.deck[-1], scene.you, DRONE)), "Hatch"),
    trick(Does(lambda scene: scene.you.battleline[0].become(EVIL_TROLL)), "Disguise"),
    trick(Does(_owe_a_turn), "Encore"),
    prop("Lens", Rule(events.SHOWS, "your deck's top card is face up", targets=lambda scene: scene.you.deck[-1:])),
    prop("Toll", Rule(events.KEY_COLOUR_COST, "red keys cost +2", lambda _, case: 2 * (case.colour == "red"))),
    prop("Lock", Rule(events.KEYS_NEEDED, "you need a fourth key", lambda scene, case: case.seat == scene.you.seat)),
)


def seat_with_oddities(table, **facts):
    invent(table, *ODDITIES)
    return table.seat(active(**facts), waiting(battleline=[Placed("Valdr")], hand=["Fear"], deck=["Tremor", "Krump"]))


def row(table, seat, role, viewer):
    area = next(each for each in table.game.view(viewer).areas if each.seat == seat)
    return next(each for each in area.rows if each.role == role)
