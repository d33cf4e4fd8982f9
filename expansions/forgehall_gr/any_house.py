"""Cards that belong to no house until a deck gives them one."""

from forgehall_keyforge.words import *
from forgehall_wc.lines import MoveInLine

from .haunting import ARCHIVE_IF_HAUNTED, REVENANT
from .piles import DISCARD_PILE_SIZE, FINISHING_AN_ACTION

PHANTOM_DRUMMERNAUT = Creature(
    "Phantom Drummernaut", PlayOrFight(ToHand(a(CREATURE.in_(DISCARD)))), REVENANT, power=6, traits="specter"
)
SPECTRAL_RUTH = Creature(
    "Spectral Ruth",
    Play(If(Times(forges(YOU)).at_least(1), Archive(each(DISCARDED_CARD)))),
    REVENANT,
    power=1,
    traits="specter",
)
REVIVED_ZA_ORHA = Creature(
    "Revived Ză-Orhă",
    Play(If(keys_of(OPPONENT).more_than(keys_of(YOU)), Forge().if_you_do(Purge(THIS)))),
    REVENANT,
    power=4,
    armor=1,
    traits="specter",
)
IMMORTAL_GREKING = Creature(
    "Immortal Greking",
    Play(
        TakeControl(a(ENEMY_CREATURE)).if_you_do(
            MoveInLine(IT).then(NoteHouse(THIS), WhileInPlay(Gives(THAT_CREATURE, BelongsTo(THAT_HOUSE))))
        )
    ),
    REVENANT,
    power=7,
    traits="specter",
)
GHOSTLY_DR_VEROKTER = Creature(
    "Ghostly Dr. Verokter", ELUSIVE, PlayOrReap(ToDeck(a(DISCARDED_CARD))), REVENANT, power=2, traits="specter"
)
PORTALMONSTER = Creature(
    "Portalmonster",
    While(haunted(), KeysCost(DISCARD_PILE_SIZE)),
    While(Not(haunted()), KeysCost(-2)),
    REVENANT,
    power=3,
    traits="specter",
)
QYXXLYXX_GRAVE_MASTER = Creature(
    "Qyxxlyxx Grave Master",
    Play(Purge(a(CREATURE.in_(DISCARD, A_PLAYER))).then(Deal(2, to=each(CREATURE.where(Sharing("trait", THAT_CARD)))))),
    REVENANT,
    power=3,
    traits="specter",
)
DUMA_THE_RETURNED = Creature(
    "Duma the Returned", Destroyed(ToHand(Top(3, DISCARD)).then(ARCHIVE_IF_HAUNTED)), power=3, traits="specter"
)
CINCINNATUS_RESURREXIT = Creature(
    "Cincinnatus Resurrexit",
    gets(Power(aember_on(ITSELF))),
    PlayOrFight(Capture(2).then(Exalt())),
    REVENANT,
    power=6,
    armor=4,
    traits="specter",
)
ENCOUNTER_GOLEM = Creature(
    "Encounter Golem",
    hazardous(3),
    Instead(FINISHING_AN_ACTION, ToDeck(IT, bottom=True)),
    REVENANT,
    power=3,
    traits="specter",
)
XENOS_DARKSHADOW = Creature(
    "Xenos Darkshadow",
    gets(*[bonus(DISCARD_PILE_SIZE) for bonus in (Power, Armor, assault, hazardous, splash_attack)]),
    REVENANT,
    power=0,
    traits="specter",
)
