"""House Star Alliance."""

from forgehall_keyforge.words import *
from forgehall_mm.piles import DISCARDED_OF_EACH_TYPE, WhileInPile
from forgehall_wc.lines import SharesHouseWithNeighbors

from .damage import SavedBy
from .haunting import ARCHIVE_IF_HAUNTED
from .piles import RESHUFFLE, DiscardFromDeck
from .turns import curse
from .upgrades import PlayOnThis

_NON_FLANK = Simply("is not on a flank", Non(FLANK).passes, "non-flank")
_OUTSIDER = FRIENDLY_CREATURE.non(STAR_ALLIANCE)
JACKPOT_GREENE = Creature(
    "Jackpot Greene",
    After(
        reaps(CREATURE), Discard(Top(holder=ITS_CONTROLLER)).then(If(Is(THAT_CARD, CARD.of(STAR_ALLIANCE)), Gain(1)))
    ),
    power=2,
    traits="krxix alien",
)
EVENT_HORIZON = Action("Event Horizon", Play(DiscardUntil(ACTION_CARD).if_you_do(PlayCard(IT))), aember=1)
INTO_THE_WARP = Action(
    "Into the Warp",
    Play(EACH_PLAYER.does(Discard(Top())).then(Destroy(each(CREATURE.where(Sharing("house", ThisWay("discarded"))))))),
)
ANACHRONOMETER = Upgrade(
    "Anachronometer",
    host_gets(FightOrReap(RESHUFFLE.then(Draw(1), DiscardFromDeck(Count(CARD.in_(DISCARD, OPPONENT)))))),
)
CURSE_OF_OBSTINACY = curse(
    "Curse of Obstinacy", Stun(each(FRIENDLY_CREATURE.where(_NON_FLANK, SharesHouseWithNeighbors(1))))
)
MISSILE_OFFICER_MYERS = Creature(
    "Missile Officer Myers",
    DEPLOY,
    PlayOrReap(TriggerAbility(a(NEIGHBOR))),
    Scrap(ThisTurn(MayPlay(CARD.non(ACTIVE_HOUSE), 1))),
    power=3,
    traits="human",
)
MULTI_DIMENSIONAL_RESCUE = Action(
    "Multi-Dimensional Rescue",
    Play(ToHand(DISCARDED_OF_EACH_TYPE).then(ThisTurn(MayPlay(CARD.non(STAR_ALLIANCE), 1)), Purge(THIS))),
)
NECROMORPH = Creature(
    "Necromorph",
    SavedBy(Choose(a(NEIGHBOR.non(STAR_ALLIANCE))), Heal(ALL).then(Destroy(CHOSEN_CREATURE))),
    power=5,
    traits="shapeshifter alien",
)
PARADOX_SHIELD = Upgrade(
    "Paradox Shield", host_gets(SavedBy(DiscardFromDeck(power_of()), Heal(ALL).then(Destroy(GIVER))))
)
ELLIOT = Creature(
    "3LL-I0T",
    PlayFightOrReap(May(PlayOnThis(a(UPGRADE.in_(DISCARD))))),
    Scrap(ShuffleIn(each(UPGRADE))),
    power=4,
    traits="robot",
)
ALIEN_HORROR = Creature(
    "Alien Horror", While(haunted(), gets(Power(7))), Fight(Capture(1, by=each(NEIGHBOR))), power=3, traits="alien"
)
BAD_CHEMISTRY = Action("Bad Chemistry", Play(Stun(each(CREATURE.where(SharesHouseWithNeighbors(1))))), aember=1)
CORPORAL_BRIDGER = Creature(
    "Corporal Bridger", PlayFightOrReap(ThisTurn(MayUse(_OUTSIDER, 1))), power=4, traits="human"
)
PENTACORDER = Upgrade("Pentacorder", host_gets(KeysCost(Variety("house", FRIENDLY_CREATURE), OPPONENT)))
PROTOTYPE_HARNESS = Upgrade("Prototype Harness", host_gets(Power(6), at_start_of_turn(YOU, Deal(1, to=THIS))), aember=1)
STAFF_SERGEANT_RHEA = Creature(
    "Staff Sergeant Rhea",
    While(HouseIsActive(STAR_ALLIANCE), MayUse(NEIGHBOR)),
    Scrap(ReadyAndUse(a(FRIENDLY_CREATURE))),
    power=3,
    traits="human",
)
SEANCE_SCANNER = Artifact(
    "Séance Scanner",
    Act(If(haunted(), Use(a(_OUTSIDER)))),
    traits="item",
    enhance=(AEMBER_ICON, DISCARD_ICON, DISCARD_ICON),
)
COM_OFFICER_PALIK = Creature(
    "Com. Officer Palik", VERSATILE, FightOrReap(Capture(1, by=a(FRIENDLY_CREATURE))), power=3, traits="alien"
)
ESSENCE_ENTANGLER = Upgrade(
    "Essence Entangler",
    host_gets(Power(aember_on(ITSELF).times(-1))),
    Scrap(MoveAember(1, a(CREATURE), to=a(CREATURE.other(IT)))),
    aember=1,
)
LIEUTENANT_HALASTA = Creature(
    "Lieutenant Halasta", Reap(Stun(a(CREATURE))), Scrap(Stun(MostPowerful(ENEMY_CREATURE))), power=3, traits="human"
)
MODULAR_EXOSKELETON = Upgrade(
    "Modular Exoskeleton", host_gets(Power(4)), WhileInPile(DISCARD, at_start_of_turn(YOU, May(ToHand(THIS))))
)
PERIMETER_ALARM = Action("Perimeter Alarm", Play(Use(a(_OUTSIDER)).then(ARCHIVE_IF_HAUNTED)))
PROTON_SIPHON = Upgrade("Proton Siphon", While(haunted(), host_gets(splash_attack(5))), aember=1)
QUARTERMASTER_BOTTY = Creature(
    "Quartermaster “Botty”", PlayFightOrReap(If(haunted(), Capture(2))), power=4, traits="specter robot"
)
RETROTECHNICIAN_LE = Creature(
    "Retrotechnician Le",
    While(haunted(), Enters("ready")),
    Reap(May(PlayCard(a(CREATURE.in_(DISCARD))))),
    power=2,
    traits="human",
)
STRENGTH_FROM_DIVERSITY = Action(
    "Strength from Diversity", Play(Capture(1, by=each(_OUTSIDER))), aember=1, enhance=(CAPTURE_ICON, DISCARD_ICON)
)
TRIANGULATOR_NEWSOME = Creature(
    "Triangulator Newsome", DEPLOY, Reap(If(haunted(), MoveAember(ALL, each(NEIGHBOR)))), power=4, traits="alien"
)
UNPREPARED = Action("Unprepared", Play(ChooseHouse().then(Stun(each(CREATURE.of(THAT_HOUSE))))), aember=1)
