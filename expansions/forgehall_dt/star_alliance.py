"""House Star Alliance."""

from forgehall_keyforge.words import *
from forgehall_wc.lines import ForEachNeighbor, NeighborOn

from .boons import AlsoBelongsTo
from .lines import A_NEIGHBOR, Between
from .picks import OneOfEach
from .tide import HIGH_TIDE, LOW_TIDE, RaiseTide, at_high_tide_or_raise, raises_tide
from .turns import NoRepeatedHouse
from .twins import evil_twin

T3R_35A = Creature(
    "T3R-35A",
    While(Is(Neighbors(THIS), OfHouse(ACTIVE_HOUSE)), gets(VERSATILE)),
    PlayableAsUpgrade(While(Is(Neighbors(HOST), OfHouse(ACTIVE_HOUSE)), host_gets(VERSATILE))),
    power=3,
    traits="robot",
)

_PARTNER = Chosen("the chosen officer")
_BETWEEN_THEM = CREATURE.where(Between(THIS, _PARTNER))
_ADJUST_POWER = May(whichever(AddCounters(1), RemoveCounters(1)))
_FOREIGN_NEIGHBOR = NEIGHBOR.non(STAR_ALLIANCE)
_MAY_PLAY_AN_ALLY = May(PlayCard(a(HAND_CARD.non(STAR_ALLIANCE))))
_DESTROY_THE_REST = Destroy(each(CREATURE.other(NOTED)))


def _com_officer(name: str, partner: str, effect: Effect) -> Creature:
    named = Named(f"Com. Officer {partner}")
    search = Play(Search(CARD.in_(DECK).where(named), ToHand(IT)))
    relay = FightOrReap(Choose(a(FRIENDLY_CREATURE.where(named)).called(_PARTNER)).then(effect))
    return Creature(f"Com. Officer {name}", search, relay, power=3, traits="human")


COM_OFFICER_HINGS = _com_officer("Hings", "Gross", Draw(Count(_BETWEEN_THEM)))
COM_OFFICER_GROSS = _com_officer("Gross", "Hings", AddCounters(1, each(_BETWEEN_THEM)))
ROBOT_5C077 = Creature(
    "5C077",
    Reap(ReadyAndUse(a(FRIENDLY_CREATURE.other().where(Sharing("power", THIS)))).then(_ADJUST_POWER)),
    power=2,
    traits="robot",
)
EVIL_5C077 = evil_twin(
    ROBOT_5C077, Reap(Destroy(a(CREATURE.other().where(Sharing("power", THIS)))).then(_ADJUST_POWER))
)
CEASEFORGE = Artifact(
    "Ceaseforge",
    Cannot(forges(A_PLAYER)),
    at_start_of_turn(YOU, RemoveCounters(1, kind="time").then(If(counters_on(THIS, "time").exactly(0), Destroy(THIS)))),
    Play(AddCounters(2, kind="time")),
    traits="law",
    aember=1,
)
D1_V3_POD = Upgrade("D1-V3 Pod", While(HIGH_TIDE, host_gets(SKIRMISH)), While(LOW_TIDE, host_gets(ELUSIVE)))
EXPLORATORY_CRAFT = Artifact(
    "Exploratory Craft",
    Act(Exhaust(up_to(3, FRIENDLY_CREATURE.where(READY))).then(Draw(Variety("house", ThisWay("exhausted"))))),
    traits="ship",
)
MAKE_IT_SO = Action(
    "Make It So", Play(Repeat(ChooseHouse().then(Reveal(Top()), If(Is(IT, OfHouse(THAT_HOUSE)), Draw(1))))), aember=1
)
PROF_EMERITUS_KERING = Creature(
    "Prof. Emeritus Kering",
    DEPLOY,
    PlayFightOrReap(ForEachNeighbor(Use(A_NEIGHBOR), second_if=HIGH_TIDE)),
    power=1,
    traits="human",
)
THE_ULFBERHT_DEVICE = Artifact("The Ulfberht Device", NoRepeatedHouse(), traits="item", aember=1)
AGENT_SEPDIA = Creature(
    "Agent Sepdia", FightOrReap(Deal(1, to=a(CREATURE)).then(If(HIGH_TIDE, Stun(IT)))), power=4, armor=1, traits="aquan"
)
CH_337A = Creature("CH-337A", ELUSIVE, While(HIGH_TIDE, Gives(each(NEIGHBOR), ELUSIVE)), power=3, traits="robot")
EVIL_CH_337A = evil_twin(CH_337A, SKIRMISH, While(HIGH_TIDE, Gives(each(NEIGHBOR), SKIRMISH)))
COLONIST_CHAPMAN = Creature(
    "Colonist Chapman", TAUNT, Gives(each(_FOREIGN_NEIGHBOR), Reap(Gain(1))), power=3, traits="human"
)
EVIL_COLONIST_CHAPMAN = evil_twin(COLONIST_CHAPMAN, ELUSIVE, Play(Capture(ALL).then(Capture(ALL, own_side=True))))
SABOTAGE_MISSION = Action(
    "Sabotage Mission", Play(OpponentsNextTurn(KeysCost(Variety("power", FRIENDLY_CREATURE)))), aember=1
)
SELECTIVE_PRESERVATION = Action(
    "Selective Preservation", Play(Choose(OneOfEach("power", CREATURE)).then(_DESTROY_THE_REST))
)
STATIC_COLLECTION_ARRAY = Artifact(
    "Static Collection Array",
    While(HIGH_TIDE, KeysCost(-1, YOU)),
    While(LOW_TIDE, KeysCost(1, YOU)),
    traits="item",
    aember=1,
)
TOGETHER = Action("Together!", Play(_MAY_PLAY_AN_ALLY.then(If(HIGH_TIDE, _MAY_PLAY_AN_ALLY))))
AEMBER_VAC = Upgrade("Æmber-vac", Play(RaiseTide()), host_gets(at_start_of_turn(YOU, If(HIGH_TIDE, Capture(2)))))
BIOME_DISCOVERY = Action(
    "Biome Discovery", Play(at_high_tide_or_raise(May(Look(Top(2)).then(Discard(a(THEM)))))), aember=1
)
CR_OFFICER_HAWKINS = Creature(
    "C.R. Officer Hawkins", DEPLOY, Play(Gain(Count(_FOREIGN_NEIGHBOR))), power=2, traits="human"
)
EVIL_CR_OFFICER_HAWKINS = evil_twin(CR_OFFICER_HAWKINS, DEPLOY, Play(Lose(Count(_FOREIGN_NEIGHBOR), OPPONENT)))
DIPLOMAT_AGUNG = Creature(
    "Diplomat Agung",
    PlayFightOrReap(
        Choose(a(FRIENDLY_CREATURE)).then(ChooseHouse(), ThisTurn(Gives(CHOSEN_CREATURE, AlsoBelongsTo(THAT_HOUSE))))
    ),
    power=2,
    traits="alien krxix",
)
GRAND_ALLIANCE_COUNCIL = Action(
    "Grand Alliance Council", Play(Choose(OneOfEach("house", CREATURE)).then(_DESTROY_THE_REST))
)
LIEUTENANT_VALMART = Creature(
    "Lieutenant Valmart",
    PlayFightOrReap(If(HIGH_TIDE, OpponentsNextTurn(KeysCost(3)))),
    power=3,
    traits="alien scientist",
)
OFFICERS_BLASTER = Upgrade(
    "Officer’s Blaster", host_gets(Power(2), Destroyed(MoveUpgrade(GIVER, NeighborOn("right")))), aember=1
)
OPERATIVE_ESPION = Creature(
    "Operative Espion",
    ELUSIVE,
    After(raises_tide(ACTIVE_PLAYER), THAT_PLAYER.does(May(Use(a(FRIENDLY_CREATURE))))),
    power=4,
    traits="alien",
)
EVIL_OPERATIVE_ESPION = evil_twin(
    OPERATIVE_ESPION, ELUSIVE, After(raises_tide(ACTIVE_PLAYER), THAT_PLAYER.does(May(Deal(3, to=a(CREATURE)))))
)
ROCKETEER_TRYSKA = Creature("Rocketeer Tryska", While(HIGH_TIDE, Enters("ready", NEIGHBOR)), power=4, traits="human")
EVIL_ROCKETEER_TRYSKA = evil_twin(ROCKETEER_TRYSKA, SKIRMISH, While(HIGH_TIDE, Enters("ready")))
SHIELD_U_LATER = Creature("Shield-U-Later", PlayableAsUpgrade(host_gets(Armor(2))), power=3, armor=2, traits="robot")
EVIL_SHIELD_U_LATER = evil_twin(SHIELD_U_LATER, PlayableAsUpgrade(host_gets(NoArmor(), Power(-2))), power=5, armor=0)
TECHNOBABBLE = Action(
    "Technobabble", Play(Stun(together(a(CREATURE), each(CREATURE.next_to(IT).where(Sharing("house", IT)))))), aember=1
)
UNITY_OR_DISCORD = Action(
    "Unity or Discord",
    Play(
        one_of(
            Use(a(FRIENDLY_CREATURE.non(STAR_ALLIANCE))),
            ToHand(together(up_to(2, FRIENDLY_CREATURE), UpgradesOn(THEM))),
        )
    ),
)
