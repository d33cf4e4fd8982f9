"""House Dis."""

from forgehall_keyforge.words import *

from .groups import ForEachHouse, OfChosenTrait, OfCommonHouse
from .lines import MoveInLine, plays_on_flank
from .piles import PURGED_CARDS, ShuffleDeck

_PURGE_ONE_OF_FIVE = Reveal(Top(5, holder=A_PLAYER)).then(Purge(a(THEM)), THAT_PLAYER.does(ShuffleDeck()))
_DEARER_KEYS = OpponentsNextTurn(KeysCost(3))
_HARVESTED = Chosen("those purged this way", many=True)
_REPAY = EACH_PLAYER.does(Gain(Count(FRIENDLY_CARD.among(_HARVESTED))))
_FESTER = Deal(3, to=each(CREATURE.among(NOTED).where(DAMAGED))).along_with(
    Deal(1, to=each(CREATURE.among(NOTED).where(UNDAMAGED)))
)
_ENTHRALL = TakeControl(a(ENEMY_CREATURE.where(FLANK))).then(Exhaust(IT), while_yours(BelongsTo(DIS)))
_PURGE_TO_STEAL = May(Purge(a(CARD.of(DIS).in_(DISCARD, A_PLAYER)))).if_you_do(Steal(1))
_FORGE_WITH_THE_FALLEN = May(Forge(6, less=Count(CREATURE.this_way("destroyed")))).if_you_do(Destroy(THIS))
_PLURALS = {trait: f"{trait}s" for trait in ("beast", "demon", "dinosaur", "giant", "human", "scientist")} | {
    "thief": "thieves"
}

SNAGLET = Creature(
    "Snaglet",
    ELUSIVE,
    Act(ChooseHouse().then(OpponentsNextTurn(After(chooses(OPPONENT, THAT_HOUSE), Steal(2))))),
    power=2,
    traits="imp",
)
INFURNACE = Creature(
    "Infurnace",
    Play(Purge(up_to(2, CARD.in_(DISCARD, A_PLAYER))).then(Lose(aember_icons_on(ThisWay("purged")), OPPONENT))),
    power=4,
    traits="demon",
)
BUZZLE = Creature(
    "Buzzle", SKIRMISH, PlayOrFight(May(Purge(a(NEIGHBOR))).if_you_do(Ready(THIS))), power=3, traits="beast"
)
DENDRIX = Creature("Dendrix", Fight(OPPONENT.does(Discard(Random(HAND_CARD)))), power=5, traits="demon")
DRAINING_TOUCH = Action("Draining Touch", Play(Destroy(a(CREATURE.where(Non(WITH_AEMBER))))))
ETAROMME = Creature("Etaromme", Reap(Destroy(a(CREATURE.where(OfCommonHouse())))), power=4, traits="demon")
FESTERING_TOUCH = Action("Festering Touch", Play(Choose(up_to(2, CREATURE)).then(_FESTER)), aember=1)
HARBINGER_OF_DOOM = Creature("Harbinger of Doom", Destroyed(Destroy(each(CREATURE))), power=2, armor=3, traits="demon")
IMPSPECTOR = Creature("Impspector", Destroyed(OPPONENT.does(Purge(Random(HAND_CARD)))), power=2, traits="imp")
LILITHAL = Creature("Lilithal", FightOrReap(Capture(1)), power=5, traits="demon")
MALISON = Creature(
    "Malison",
    Fight(May(MoveInLine(a(ENEMY_CREATURE)).then(If(Is(IT, FLANK), Capture(1, by=IT, own_side=True))))),
    power=5,
    traits="demon",
)
ROTGRUB = Creature("Rotgrub", Play(Lose(1, OPPONENT)), Reap(Archive(THIS)), power=1, traits="beast")
THE_EVIL_EYE = Action("The Evil Eye", Play(_DEARER_KEYS), aember=1)
BORR_NIT = Creature("Borr Nit", Reap(_PURGE_ONE_OF_FIVE), power=3, traits="demon")
BORR_NITS_TOUCH = Action("Borr Nit’s Touch", Play(_PURGE_ONE_OF_FIVE), aember=1)
EE_ON_THE_FRINGES = Creature(
    "E’e on the Fringes",
    ELUSIVE,
    While(is_active(YOU), After(discards_from_hand(YOU, CARD.of(DIS)), _PURGE_TO_STEAL)),
    power=1,
    traits="imp",
)
GLEEFUL_MAYHEM = Action(
    "Gleeful Mayhem", Play(ForEachHouse(CREATURE, Deal(5, to=a(CREATURE.of(THAT_HOUSE))))), aember=1
)
OBSIDIAN_FORGE = Artifact(
    "Obsidian Forge", Act(Destroy(any_number(FRIENDLY_CREATURE)).then(_FORGE_WITH_THE_FALLEN)), traits="item", aember=1
)
SNAG = Creature(
    "Snag", Fight(ForEachHouse(FOE, OpponentsNextTurn(MustChoose(OPPONENT, THAT_HOUSE)))), power=5, traits="demon"
)
SOUL_FIDDLE = Artifact("Soul Fiddle", Act(Enrage(a(CREATURE))), traits="item")
GREATER_OXTET = Creature(
    "Greater Oxtet",
    TAUNT,
    After(Happening(events.READY_STEP, YOU), Purge(a(HAND_CARD)).if_you_do(AddCounters(2))),
    power=4,
    traits="demon",
)
HARVEST_TIME = Action(
    "Harvest Time",
    Play(Purge(OfChosenTrait(CARD.where(IN_PLAY))).then(Remember(ThisWay("purged"), _HARVESTED), _REPAY)),
)
LESSER_OXTET = Creature(
    "Lesser Oxtet", ELUSIVE, Play(Purge(each(HAND_CARD))), Reap(_DEARER_KEYS), power=3, traits="demon"
)
LORD_INVIDIUS = Creature(
    "Lord Invidius", ELUSIVE, While(Is(THIS, CENTER), gets(Reap(_ENTHRALL))), power=5, traits="leader demon"
)
NONAME = Creature(
    "Noname",
    gets(Power(Count(CARD.among(PURGED_CARDS)))),
    PlayFightOrReap(Purge(a(CARD.in_(DISCARD, A_PLAYER)))),
    power=1,
    traits="demon",
)
SINESTRA = Creature("Sinestra", After(plays_on_flank(OPPONENT, "left"), Lose(1, OPPONENT)), power=5, traits="demon")
DEXUS = Creature("Dexus", After(plays_on_flank(OPPONENT, "right"), Lose(1, OPPONENT)), power=5, traits="demon")
SNAGS_MIRROR = Artifact(
    "Snag’s Mirror",
    After(chooses(A_PLAYER), THAT_PLAYER.does(OpponentsNextTurn(Cannot(chooses(OPPONENT, THAT_HOUSE))))),
    traits="item",
    aember=1,
)
BANES = tuple(
    Action(f"{many.capitalize()}’ Bane", Play(Destroy(a(CREATURE.of(trait)))), aember=1, id=f"{many}--bane")
    for trait, many in _PLURALS.items()
)
