"""House Dis."""

from forgehall_keyforge.words import *

from .boons import CountsAsHaving
from .choices import MustChooseHouseOf, NameCard
from .damage import SharesFightDamage, is_damaged_by
from .hybrids import hybrids_of
from .icons import WITH_BONUS_ICON
from .piles import WhileInPile

DOUBLE_DOOM = Action("Double Doom", Play(ToHand(a(ENEMY_CREATURE)).then(OPPONENT.does(Discard(Random(HAND_CARD))))))
DARK_MINION = Creature(
    "Dark Minion", Destroyed(Deal(1, to=each(ENEMY_CREATURE))), power=1, traits="mutant", enhance=(DAMAGE_ICON,)
)
PICAROON = Creature(
    "Picaroon", DEPLOY, gets(Power(power_of(NEIGHBOR.non("changeling")))), power=0, traits="mutant changeling"
)

_SIN = FRIENDLY_CREATURE.of("sin")
HYBRIDS = hybrids_of(DIS)
BONESAW = Creature(
    "Bonesaw", While(Times(is_destroyed(FRIENDLY_CREATURE)).at_least(1), Enters("ready")), power=5, traits="demon"
)
BRABBLE = Creature("Brabble", Destroyed(If(is_active(), Lose(1, OPPONENT), Lose(3, OPPONENT))), power=2, traits="imp")
DRECKER = Creature("Drecker", SharesFightDamage(Neighbors(THIS)), Reap(Steal(1)), power=4, traits="imp")
IMP_LOSION = Action("Imp-losion", Play(Destroy(together(a(FRIENDLY_CREATURE), a(ENEMY_CREATURE)))), aember=1)
MARK_OF_DIS = Action(
    "Mark of Dis", Play(Deal(2, to=a(CREATURE)).if_it_destroys(otherwise=MustChooseHouseOf(THAT_CREATURE))), aember=1
)
MINDFIRE = Action("Mindfire", Play(OPPONENT.does(Discard(Random(HAND_CARD))).then(Steal(icons_on(THAT_CARD)))))
SINDER = Creature("Sinder", TAUNT, Reap(Destroy(a(FRIENDLY_CREATURE))), power=6, armor=2, traits="demon")
SNARETTE = Creature(
    "Snarette", at_end_of_turn(YOU, Capture(1)), Act(MoveAember(ALL, THIS, to=SUPPLY)), power=4, traits="mutant"
)
STIRRING_GRAVE = Action("Stirring Grave", Play(Archive(a(CREATURE.in_(DISCARD)))), aember=1)
WAKING_NIGHTMARE = Action(
    "Waking Nightmare", Play(OpponentsNextTurn(KeysCost(Count(CREATURE.of(DIS))))), aember=1, enhance=(CAPTURE_ICON,)
)
BREAK_KEY = Action(
    "Break-key",
    Play(If(keys_of(OPPONENT).more_than(keys_of(YOU)), Unforge().if_you_do(OPPONENT.does(Gain(6))))),
    aember=1,
)
_DESTROYED = Chosen("the destroyed creature")
_KIN = FRIENDLY_CREATURE.where(Sharing("house", _DESTROYED))
ESSENCE_SCALE = Artifact(
    "Essence Scale",
    Act(Destroy(a(FRIENDLY_CREATURE).called(_DESTROYED)).if_you_do(ReadyAndUse(a(_KIN)))),
    traits="item",
    aember=1,
)
GRIM_REMINDER = Action(
    "Grim Reminder", Play(ChooseHouse().then(Archive(each(CREATURE.of(THAT_HOUSE).in_(DISCARD))), GainChains(1)))
)
HYSTRICOG = Creature(
    "Hystricog", Act(Destroy(a(CREATURE.where(DAMAGED)))), power=4, traits="mutant", enhance=(DAMAGE_ICON,) * 3
)
RELENTLESS_CREEPER = Creature(
    "Relentless Creeper", WhileInPile(DISCARD, After(chooses(YOU, DIS), May(ToHand(THIS)))), power=2, traits="imp"
)
WAIL_OF_THE_DAMNED = Action(
    "Wail of the Damned", Play(Destroy(a(CREATURE.where(Non(WITH_BONUS_ICON))))), enhance=(CAPTURE_ICON,)
)
ETANS_JAR = Artifact(
    "Etan’s Jar",
    Play(NameCard().then(WhileInPlay(Cannot(plays(A_PLAYER, CARD.where(Sharing("name", CHOSEN))))))),
    traits="item",
)
MALEFICORN = Creature(
    "Maleficorn",
    After(is_damaged_by(ENEMY_CREATURE, DAMAGE_ICON), Deal(1, to=THAT_CREATURE)),
    power=5,
    traits="mutant",
    enhance=(DAMAGE_ICON,) * 4,
)
PAINMAIL = Upgrade("Painmail", host_gets(After(chooses(A_PLAYER, DIS), Archive(GIVER).then(Destroy(THIS)))), aember=1)
RITUAL_OF_TOGNATH = Action("Ritual of Tognath", Play(Destroy(several(2, FRIENDLY_CREATURE))), aember=3)
SKIXUNO = Creature(
    "Skixuno",
    OMEGA,
    Play(Destroy(each(CREATURE.other())).then(AddCounters(Count(CREATURE.this_way("destroyed"))))),
    power=1,
    traits="demon",
)
THE_PALE_STAR = Artifact(
    "The Pale Star", Omni(Destroy(THIS).then(ThisTurn(Gives(each(CREATURE), CountsAsHaving(1, 0))))), traits="power"
)
TURNKEY = Creature(
    "Turnkey",
    Play(Unforge().if_you_do(WhileInPlay(After(leaves_play(THIS), OPPONENT.does(Forge(free=True)))))),
    power=2,
    traits="demon",
)
DESIRE = Creature("Desire", KeysCost(4), Reap(Forge(less=Count(_SIN))), power=3, traits="demon sin")
ENVY = Creature("Envy", ELUSIVE, Reap(If(Count(_SIN).at_least(2), Capture(ALL))), power=3, traits="demon sin")
GLUTTONY = Creature(
    "Gluttony",
    Play(ForEach(Count(_SIN), Exalt(THIS))),
    Reap(MoveAember(ALL, each(FRIENDLY_CREATURE))),
    power=6,
    traits="demon sin",
)
GREED = Creature("Greed", HandSize(Count(_SIN)), power=4, traits="demon sin")
PRIDE = Creature("Pride", Reap(Ward(each(_SIN))), power=4, traits="demon sin")
SLOTH = Creature(
    "Sloth",
    at_end_of_turn(YOU, If(Times(uses(YOU, CREATURE)).exactly(0), Gain(Count(_SIN)))),
    power=5,
    traits="demon sin",
)
WRATH = Creature(
    "Wrath",
    TAUNT,
    POISON,
    SKIRMISH,
    Fight(ForEach(Count(_SIN), Enrage(a(ENEMY_CREATURE)))),
    power=3,
    armor=3,
    traits="demon sin",
)
EXCHANGE_OFFICER = Creature(
    "Exchange Officer",
    PlayFightOrReap(Use(a(FRIENDLY_CREATURE_OR_ARTIFACT.of(STAR_ALLIANCE)))),
    power=3,
    traits="human",
)
