"""House Unfathomable."""

from forgehall_aoa.piles import StillInDeck
from forgehall_keyforge.words import *
from forgehall_mm.choices import NameCard
from forgehall_wc.forms import AsCreature

from .lines import FlankCreature, GiveToFlank
from .outcomes import Failing
from .picks import NamedBy
from .piles import PURGED_CREATURE_CARD, ToDeckInRandomOrder
from .tide import HIGH_TIDE, LOW_TIDE, RaiseTide, at_high_tide_or_raise, raises_tide
from .turns import ThroughOpponentsTurn, one_play_of_each_type
from .twins import evil_twin

CORRODE = Action(
    "Corrode", Play(one_of(Destroy(a(ARTIFACT)), Destroy(a(UPGRADE)), Destroy(a(CREATURE.where(WITH_ARMOR))))), aember=1
)
DEEP_PRIEST_GLEBE = Creature(
    "Deep Priest Glebe", After(plays(YOU, CREATURE.of("aquan")), Exhaust(a(ENEMY_CREATURE))), power=5, traits="aquan"
)
FLASH_FREEZE = Action("Flash Freeze", Play(ThisTurn(After(plays(YOU, CARD.other()), Exhaust(a(CREATURE))))), aember=1)
THALASSOPHOBIA = Action("Thalassophobia", Play(Discard(Top(10, holder=OPPONENT))), aember=1)
THE_CHOSEN_ONE = Creature(
    "The Chosen One",
    Instead(Happening(events.READIES_CREATURES, OPPONENT), Deal(Count(ENEMY_CREATURE.where(EXHAUSTED)), to=THIS)),
    power=9,
    traits="aquan",
)
ALLUSIONS_OF_GRANDEUR = Action(
    "Allusions of Grandeur",
    Play(
        ChooseHouse(of=OPPONENT).then(
            OpponentsNextTurn(After(chooses(OPPONENT), If(Not(HouseIsActive(CHOSEN_HOUSE)), Gain(3))))
        )
    ),
    aember=1,
)
SPARKFIST = Creature("Sparkfist", SKIRMISH, Fight(Stun(FOE).then(Exhaust(FOE))), power=2, traits="aquan")
UNDER_PRESSURE = Upgrade("Under Pressure", Cannot(readies(HOST)), aember=1)
CALL_OF_THE_VOID = Action(
    "Call of the Void",
    Play(
        Choose(a(CREATURE)).then(
            If(Is(IT, EXHAUSTED), Destroy(IT).then(Lose(1, ITS_CONTROLLER)), otherwise=Exhaust(IT))
        )
    ),
    aember=1,
)
FRIGORIFIC_ROD = Artifact("Frigorific Rod", Act(Exhaust(a(CREATURE_OR_ARTIFACT))), traits="item", aember=1)
BUBBLES = Creature("“Bubbles”", Play(ToDeck(a(ENEMY_CREATURE))), power=5, traits="aquan")

_NAMES = (Chosen("the first name"), Chosen("the second name"))
_NAME_TWO_CARDS = NameCard().then(Remember(CHOSEN, _NAMES[0]), NameCard(), Remember(CHOSEN, _NAMES[1]))
_TENTACLID = CREATURE.where(Named("Tentaclid"))
_PLAY_THE_TENTACLIDS = ForEach(Count(_TENTACLID.in_(DISCARD)), PlayCard(Top(1, DISCARD, kind=_TENTACLID)))
_EXILES = Chosen("them", many=True)
_RETURN_THE_EXILES = OneAtATime(
    each(CREATURE.among(_EXILES).where(PURGED_CREATURE_CARD)), PutIntoPlay(IT, controller=None), order_matters=True
)
_OTHERS_EXHAUSTED = Count(CREATURE.other().where(EXHAUSTED))
_OPPONENT_DISCARDS = OPPONENT.does(Discard(Random(HAND_CARD)))
_ENRAGED_BY_THE_TIDE = After(raises_tide(OPPONENT), Enrage(THIS))

DRAWN_DOWN = Action(
    "Drawn Down",
    Play(
        Look(Top(3, holder=OPPONENT)).then(
            Choose(THEM),
            Discard(a(StillInDeck("them", who=OPPONENT))),
            ToDeck(a(StillInDeck("the others", who=OPPONENT)), bottom=True),
        )
    ),
)
DIVE_DEEP = Action(
    "Dive Deep",
    Play(Discard(Top(holder=OPPONENT)).then(ToDeck(a(CREATURE.where(Sharing("house", THAT_CARD))), bottom=True))),
)
DARK_DISCOVERY = Action(
    "Dark Discovery",
    Play(
        _NAME_TWO_CARDS.then(
            Discard(Top(2, holder=OPPONENT, bottom=True)), If(NamedBy(THEM, _NAMES), Purge(THIS).then(Forge(free=True)))
        )
    ),
    aember=1,
)
OMNIPUS = Creature(
    "Omnipus",
    Cannot(fights(THIS)),
    Play(Discard(Top(8)).then(_PLAY_THE_TENTACLIDS)),
    Reap(Gain(Count(FRIENDLY_CREATURE.where(Named("Tentaclid"))))),
    power=8,
    traits="beast",
)
TENTACLID = Creature("Tentaclid", SKIRMISH, TAUNT, Cannot(reaps(THIS)), power=3, traits="arm")
CUP_OF_WATER = Action(
    "Cup of Water", Play(Stun(together(each(CREATURE.of("cyborg")), each(CREATURE.of("robot"))))), aember=1
)
EFFIGY_OF_MELERUKH = Artifact(
    "Effigy of Melerukh",
    After(
        reaps(ENEMY_CREATURE),
        AddCounters(1, kind="awakening").then(
            If(counters_on(THIS, "awakening").at_least(6), WhileInPlay(gets(AsCreature(100, 100), Blank())))
        ),
    ),
    traits="item",
)
GENERAL_SHERMAN = Creature(
    "General Sherman",
    DEALS_NO_FIGHT_DAMAGE,
    Play(
        Purge(each(CREATURE.other())).then(
            Remember(ThisWay("purged"), _EXILES), WhileInPlay(After(leaves_play(THIS), _RETURN_THE_EXILES))
        )
    ),
    power=10,
    traits="beast",
)
KILIGOGS_TRENCH = Artifact(
    "Kiligog’s Trench",
    at_end_of_turn(
        YOU, AddCounters(1, kind="depth").then(Destroy(each(CREATURE.where(power_exactly(counters_on(THIS, "depth"))))))
    ),
    traits="location",
)
LLACK_GABOON = Creature(
    "Llack Gaboon",
    gets(Power(_OTHERS_EXHAUSTED)),
    While(_OTHERS_EXHAUSTED.at_least(3), gets(SKIRMISH, hazardous(5))),
    power=3,
    traits="aquan",
)
PORTALMONGER = Creature("Portalmonger", While(HIGH_TIDE, KeysCost(4, OPPONENT)), power=4, traits="aquan")
RUSTMISER = Creature("Rustmiser", Reap(Exhaust(each(ENEMY_ARTIFACT))), power=5, traits="beast")
SOBOGGS_THINGAMABOB = Artifact(
    "Sobogg’s Thingamabob", After(forges(OPPONENT), Exhaust(each(ENEMY_CREATURE))), traits="item", aember=1
)
TANIWHA = Creature(
    "Taniwha", FightOrReap(Destroy(a(FRIENDLY_CREATURE)).then(Gain(1))), power=8, armor=2, traits="beast"
)
EVIL_TANIWHA = evil_twin(TANIWHA, FightOrReap(ToDeck(a(CREATURE.in_(DISCARD)))), power=4, armor=1)
TE_WHEKE_KRAKEN = Creature(
    "Te-wheke Kraken",
    Play(Failing(Exhaust(several(2, FRIENDLY_CREATURE.of(UNFATHOMABLE))), Destroy(THIS))),
    FightOrReap(Deal(2, to=a(CREATURE), splash=2)),
    power=12,
    traits="beast",
)
THE_SUSURRUS = Artifact(
    "The Susurrus",
    Act(Exhaust(a(FRIENDLY_CREATURE.of(UNFATHOMABLE))).if_you_do(Exhaust(up_to(3, CREATURE_OR_ARTIFACT)))),
    traits="ship",
)
VOICE_OF_RAKUZEL = Creature(
    "Voice of Rakuzel",
    While(HIGH_TIDE, Gives(each(FRIENDLY_CREATURE), (Power(1), Armor(1)))),
    While(LOW_TIDE, Gives(each(ENEMY_CREATURE), (Power(1), Armor(1)))),
    power=5,
    armor=1,
    traits="aquan",
)
WHIRLPOOL = Artifact(
    "Whirlpool",
    at_end_of_turn(EACH_PLAYER, THAT_PLAYER.does(GiveToFlank(FlankCreature("right"), "left"))),
    traits="location",
    aember=1,
)
ABANDON_SHIP = Action(
    "Abandon Ship", Play(If(HIGH_TIDE, ToHand(several(4, CREATURE)), otherwise=ToHand(a(CREATURE)))), aember=1
)
ABYSSAL_ZEALOT = Creature(
    "Abyssal Zealot",
    After(raises_tide(YOU), Capture(2)),
    After(raises_tide(OPPONENT), MoveAember(2, THIS, SUPPLY)),
    power=4,
    traits="aquan",
)
ECHO_PEARL = Artifact(
    "Echo Pearl", Omni(Destroy(THIS).then(Exhaust(a(CREATURE)), Stun(IT), Enrage(IT))), traits="item", aember=1
)
FUGURU = Creature("Fuguru", POISON, HandSize(-1, OPPONENT), power=1, traits="aquan")
KAUPE = Creature("Kaupe", one_play_of_each_type(OPPONENT), power=2, traits="aquan")
EVIL_KAUPE = evil_twin(
    KAUPE,
    one_play_of_each_type(YOU),
    FightOrReap(Discard(any_number(HAND_CARD)).then(ForEach(SoMuch("card discarded"), Deal(2, to=a(ENEMY_CREATURE))))),
    power=7,
)
KIRI_GILTSPINE = Creature(
    "Kiri Giltspine",
    ELUSIVE,
    After(reaps(ENEMY_CREATURE), ThroughOpponentsTurn(Cannot(readies_in_step(IT)))),
    power=3,
    traits="aquan",
)
SCYPHOS = Creature("Scyphos", hazardous(4), Destroyed(If(HIGH_TIDE, Archive(THIS))), power=3, traits="beast")
SLEEP_WITH_THE_FISHES = Action("Sleep with the Fishes", Play(Destroy(each(CREATURE.where(EXHAUSTED)))), aember=1)
THUNDERTOW = Action(
    "Thundertow", Play(Exhaust(several(2, CREATURE)).then(Deal(2, to=each(CREATURE.where(EXHAUSTED))))), aember=1
)
TIDAL_WAVE = Action(
    "Tidal Wave", Play(If(HIGH_TIDE, Destroy(WithNeighbors(a(CREATURE)))).then(OPPONENT.does(RaiseTide()))), aember=1
)
TOMWA_OF_THE_GLOW = Creature(
    "Tomwa of the Glow",
    Reap(Exhaust(a(CREATURE)).then(If(HIGH_TIDE, Draw(Count(ENEMY_CREATURE.where(EXHAUSTED)))))),
    power=3,
    traits="aquan",
)
EVIL_TOMWA_OF_THE_GLOW = evil_twin(
    TOMWA_OF_THE_GLOW, Reap(If(HIGH_TIDE, Exhaust(a(ENEMY_CREATURE)).then(_OPPONENT_DISCARDS)))
)
WRATH_OR_RUIN = Action(
    "Wrath or Ruin", Play(one_of(Destroy(a(CREATURE.where(FLANK))), ToHand(several(2, ENEMY_CREATURE))))
)
BRAIN_DRAIN = Action("Brain Drain", Play(Look(hand_of(OPPONENT)).then(ToDeck(a(CARD.in_(HAND, OPPONENT))))), aember=1)
FLAMEGILL_ENFORCER = Creature("Flamegill Enforcer", _ENRAGED_BY_THE_TIDE, Act(Capture(3)), power=6, traits="aquan")
EVIL_FLAMEGILL_ENFORCER = evil_twin(FLAMEGILL_ENFORCER, _ENRAGED_BY_THE_TIDE, Act(Steal(1)))
GILTSPINE_NETCASTER = Creature(
    "Giltspine Netcaster", Reap(Exhaust(a(CREATURE))), power=2, traits="aquan", enhance=(CAPTURE_ICON, CAPTURE_ICON)
)
EVIL_GILTSPINE_NETCASTER = evil_twin(GILTSPINE_NETCASTER, Reap(ReadyAndUse(a(FRIENDLY_CREATURE.non("aquan")))))
HOOKMASTER = Creature("Hookmaster", Fight(If(HIGH_TIDE, Lose(2, OPPONENT))), power=4, armor=1, traits="aquan")
HORRID_SYNAN = Creature("Horrid Synan", POISON, power=4, traits="beast")
EVIL_HORRID_SYNAN = evil_twin(HORRID_SYNAN, POISON, TAUNT, power=2)
MAELSTROM = Action("Mælstrom", Play(ToDeckInRandomOrder(each(CREATURE)).then(GainChains(2))))
PHOTIC_RAIDER = Creature("Photic Raider", Play(Capture(2)), While(HIGH_TIDE, gets(Power(4))), power=2, traits="aquan")
POUR_TAL = Action("Pour-tal", Play(at_high_tide_or_raise(Archive(THIS))), aember=1)
RAKUZELS_CHANT = Action(
    "Rakuzel’s Chant", Play(If(HIGH_TIDE, Exhaust(each(CREATURE)), otherwise=Exhaust(a(CREATURE)))), aember=1
)
SEABRINGER_KEKOA = Creature("Seabringer Kekoa", TAUNT, Destroyed(RaiseTide()), power=7, traits="beast")
SINK_OR_SWIM = Action("Sink or Swim", Play(one_of(_OPPONENT_DISCARDS, Exhaust(WithNeighbors(a(CREATURE))))))
STORM_SURGE = Action("Storm Surge", Play(OpponentsNextTurn(Cannot(readies_in_step(ENEMY_CARD)))))
WIKOLIA = Creature("Wikolia", Reap(OpponentsNextTurn(KeysCost(2))), power=3, traits="beast")
EVIL_WIKOLIA = evil_twin(WIKOLIA, Reap(Exalt(THIS).then(OpponentsNextTurn(KeysCost(4)))))
