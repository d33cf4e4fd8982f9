"""House Saurian."""

from forgehall_aoa.damage import DealsAtMost
from forgehall_aoa.piles import StillInDeck
from forgehall_cota.words import DEFENDER
from forgehall_keyforge.words import *

from .aember import CaptureFromBoth, StealsAreCaptured
from .forms import AlsoResolves, AsCreature
from .groups import WITH_KIN
from .turns import play_entering

_MAY_EXALT = May(Exalt(THIS))
_DEARER_KEYS = OpponentsNextTurn(KeysCost(3, OPPONENT))
_STRIKE = Deal(Count(FRIENDLY_CREATURE), to=a(CREATURE))
_LEVY = Capture(2, by=MostPowerful(FRIENDLY_CREATURE))
_FIGHTS_ARE_REAPS = (AlsoResolves(events.FIGHTS, events.REAPS), AlsoResolves(events.REAPS, events.FIGHTS))
_THIRDS = [several(Count(side).share(3, round_up=True), side) for side in (ENEMY_CREATURE, FRIENDLY_CREATURE)]
_TRIUMPH = Exalt(each(FRIENDLY_CREATURE)).if_you_do(If(Count(FRIENDLY_CREATURE).at_least(6), Forge(free=True)))

CITY_GATES = Artifact(
    "City Gates",
    Act(
        Choose(a(FRIENDLY_CREATURE)).then(
            If(Is(IT, WithTrait("dinosaur")), Capture(2, by=IT), otherwise=Capture(1, by=IT))
        )
    ),
    traits="location",
)
GRIMLOCUS_DUX = Creature(
    "Grimlocus Dux", TAUNT, Play(ForEach(2, Exalt(THIS))), power=11, armor=2, traits="dinosaur soldier"
)
IMPERIAL_FORGE = Action("Imperial Forge", Play(Forge(8, less=aember_on(FRIENDLY_CREATURE))), aember=1)
PRIMUS_UNGUIS = Creature(
    "Primus Unguis",
    Gives(each(FRIENDLY_CREATURE), Power(aember_on(THIS).times(2))),
    Reap(Exalt(THIS)),
    power=5,
    armor=1,
    traits="dinosaur soldier",
)
SAURY_ABOUT_THAT = Action("Saury About That", Play(Destroy(a(CREATURE)).then(ITS_CONTROLLER.does(Gain(1)))))
EXILE = Action("Exile", Play(TakeControl(a(FRIENDLY_CREATURE), OPPONENT)), aember=1)
LIBRARY_OF_POLLIASAURUS = Artifact(
    "Library of Polliasaurus", Act(MoveAember(1, a(FRIENDLY_CREATURE))), traits="location"
)
ORATOR_HISSARO = Creature(
    "Orator Hissaro",
    DEPLOY,
    Play(Ready(each(NEIGHBOR)).then(Exalt(THEM), ThisTurn(Gives(THEM, BelongsTo(SAURIAN))))),
    power=3,
    traits="dinosaur politician",
)
PHILOPHOSAURUS = Creature(
    "Philophosaurus",
    Reap(
        May(
            Look(Top(3)).then(
                Choose(THEM),
                Archive(a(StillInDeck("them"))),
                ToHand(a(StillInDeck("the rest"))),
                Discard(a(StillInDeck("the rest"))),
            )
        )
    ),
    power=4,
    traits="dinosaur philosopher",
)
STOMP = Action("Stomp", Play(Deal(5, to=a(CREATURE)).if_it_destroys(Exalt(a(FRIENDLY_CREATURE)))), aember=1)
TRIBUNE_POMPITUS = Creature(
    "Tribune Pompitus",
    Gives(each(FRIENDLY_CREATURE), Power(aember_on(ITSELF).times(2))),
    BeforeFight(May(Exalt(THIS))),
    power=4,
    armor=2,
    traits="dinosaur politician",
)
IMPERIAL_SCUTUM = Upgrade("Imperial Scutum", host_gets(Armor(2), Destroyed(MoveAember(ALL, THIS, to=SUPPLY))), aember=1)
IMPERIUM = Action("Imperium", Play(Ward(several(2, FRIENDLY_CREATURE))), aember=1)
TRICERIAN_LEGIONARY = Creature(
    "Tricerian Legionary", TAUNT, Play(Ward(a(FRIENDLY_CREATURE))), power=5, armor=1, traits="dinosaur soldier"
)
GARGANTODON = Creature("Gargantodon", Enters("stunned"), DealsAtMost(4), StealsAreCaptured(), power=16, traits="beast")
AXIOM_OF_GRISK = Action(
    "Axiom of Grisk", Play(Ward(a(CREATURE)).then(Destroy(each(CREATURE.where(Non(WITH_AEMBER)))), GainChains(2)))
)
BRUTODON_AUXILIARY = Creature("Brutodon Auxiliary", TAUNT, hazardous(2), power=6, traits="beast")
CHANT_OF_HUBRIS = Action("Chant of Hubris", Play(MoveAember(1, a(CREATURE), to=a(CREATURE.other(IT)))), aember=1)
LEGATUS_RAPTOR = Creature(
    "Legatus Raptor",
    Fight(_MAY_EXALT.if_you_do(ReadyAndUse(a(FRIENDLY_CREATURE.other())))),
    power=4,
    armor=1,
    traits="dinosaur soldier",
)
ODOAC_THE_PATRICIAN = Creature(
    "Odoac the Patrician",
    While(Is(THIS, WITH_AEMBER), Cannot(steals(OPPONENT))),
    Play(Capture(1)),
    power=5,
    traits="dinosaur politician",
)
PHALANX_STRIKE = Action(
    "Phalanx Strike", Play(_STRIKE.then(May(Exalt(a(FRIENDLY_CREATURE))).if_you_do(_STRIKE))), aember=1
)
PRAEFECTUS_LUDO = Creature(
    "Praefectus Ludo",
    Gives(each(FRIENDLY_CREATURE.other()), Destroyed(MoveAember(ALL, THIS, to=SUPPLY))),
    power=5,
    traits="dinosaur politician",
)
QUESTOR_JARTA = Creature(
    "Questor Jarta", ELUSIVE, Reap(_MAY_EXALT.if_you_do(Gain(1))), power=3, traits="dinosaur politician"
)
RHETOR_GALLIM = Creature(
    "Rhetor Gallim",
    Play(_DEARER_KEYS),
    Reap(_MAY_EXALT.if_you_do(_DEARER_KEYS)),
    power=3,
    traits="dinosaur philosopher",
)
SENATOR_SHRIX = Creature(
    "Senator Shrix", HoldsKeyAember(), PlayOrReap(_MAY_EXALT), power=4, armor=1, traits="dinosaur politician"
)
THE_GOLDEN_SPIRAL = Artifact(
    "The Golden Spiral", Act(Exalt(a(FRIENDLY_CREATURE)).then(ReadyAndUse(IT))), traits="location"
)
THERO_CENTURION = Creature("Thero Centurion", PlayOrFight(Capture(1)), power=6, armor=1, traits="dinosaur soldier")
TRIBUTE = Action("Tribute", Play(_LEVY.then(May(Exalt(IT)).if_you_do(_LEVY))), aember=1)
ANCIENT_POWER = Action("Ancient Power", Play(Ward(each(FRIENDLY_CREATURE.where(WITH_AEMBER)))), aember=1)
CENTURION_STENOPIUS = Creature(
    "Centurion Stenopius",
    gets(Power(aember_on(ITSELF).times(3))),
    PlayFightOrReap(_MAY_EXALT),
    power=3,
    armor=2,
    traits="dinosaur soldier",
)
CITY_STATE_INTEREST = Action("City-State Interest", Play(Capture(1, by=each(FRIENDLY_CREATURE))))
DRACO_PRAECO = Creature(
    "Draco Praeco",
    Reap(_MAY_EXALT.if_you_do(ChooseHouse().then(Enrage(each(CREATURE.of(THAT_HOUSE)))))),
    power=4,
    traits="dinosaur politician",
)
PARAGUARDIAN = Creature(
    "Paraguardian", Reap(_MAY_EXALT.if_you_do(Ward(each(NEIGHBOR)))), power=6, armor=1, traits="soldier dinosaur"
)
REGRETTABLE_METEOR = Action(
    "Regrettable Meteor",
    Play(Destroy(together(each(CREATURE.of("dinosaur")), each(CREATURE.where(power_at_least(6)))))),
    aember=1,
)
SIC_SEMPER_TYRANNOSAURUS = Action(
    "Sic Semper Tyrannosaurus", Play(MoveAember(ALL, MostPowerful(CREATURE)).then(Destroy(THAT_CREATURE)))
)
TERRORDACTYL = Creature(
    "Terrordactyl",
    Enters("stunned"),
    DealsAtMost(4),
    BeforeFight(Deal(4, to=each(CREATURE.next_to(DEFENDER)))),
    power=12,
    traits="beast",
)
THE_CALLIPYGIAN_IDEAL = Upgrade("The Callipygian Ideal", host_gets(HoldsKeyAember()), Play(Exalt(HOST)))
AUTO_LEGIONARY = Artifact(
    "Auto-Legionary",
    Act(If(Is(THIS, FRIENDLY_CARD), MoveToFlank(THIS).then(WhileInPlay(gets(AsCreature(5), VERSATILE))))),
    traits="robot ally",
)
CINCINNATUS_REX = Creature(
    "Cincinnatus Rex",
    While(none_exists(ENEMY_CREATURE), gets(IS_DESTROYED_AT_ONCE)),
    Fight(_MAY_EXALT.if_you_do(Ready(each(FRIENDLY_CARD.other())))),
    power=6,
    armor=4,
    traits="dinosaur soldier",
)
CRASSOSAURUS = Creature(
    "Crassosaurus",
    ELUSIVE,
    Play(CaptureFromBoth(10).then(If(aember_on(THIS).less_than(10), Purge(THIS)))),
    power=4,
    armor=2,
    traits="dinosaur politician",
)
DIPLO_MACY = Action(
    "Diplo-Macy", ALPHA, Play(UntilYourNextTurn(Gives(each(CREATURE), BeforeFight(Exalt(THIS))))), aember=1
)
FAVOR_OF_REX = Action("Favor of Rex", Play(TriggerAbility(a(CREATURE))), aember=1)
GOOD_OF_THE_MANY = Action("Good of the Many", Play(Destroy(each(CREATURE.where(Non(WITH_KIN))))))
IMPERIAL_ROAD = Artifact(
    "Imperial Road", Omni(play_entering("stunned", CREATURE.of(SAURIAN).in_(HAND))), traits="location"
)
KOMPSOS_HARUSPEX = Creature(
    "Kompsos Haruspex",
    Gives(each(FRIENDLY_CREATURE), AlsoResolves(events.PLAYS, events.REAPS)),
    power=4,
    traits="dinosaur priest",
)
LIVIA_THE_ELDER = Creature(
    "Livia the Elder",
    Reap(_MAY_EXALT.if_you_do(ThisTurn(Gives(each(FRIENDLY_CREATURE), _FIGHTS_ARE_REAPS)))),
    power=4,
    traits="dinosaur philosopher",
)
SAURUS_REX = Creature(
    "Saurus Rex",
    FightOrReap(If(Is(THIS, CENTER), _MAY_EXALT.if_you_do(Search(CARD.of(SAURIAN).in_(DECK), ToHand(IT))))),
    power=6,
    traits="dinosaur leader",
)
SENATOR_BRACCHUS = Creature(
    "Senator Bracchus",
    HoldsKeyAember(FRIENDLY_CREATURE),
    FightOrReap(Exalt(THIS)),
    power=4,
    traits="dinosaur politician",
)
SOW_SALT = Action("Sow Salt", ALPHA, Play(UntilYourNextTurn(Cannot(reaps(CREATURE)))), aember=1)
SPARTASAUR = Creature(
    "Spartasaur",
    After(is_destroyed(FRIENDLY_CREATURE), Destroy(each(CREATURE.non("dinosaur")))),
    Fight(Gain(2)),
    power=6,
    armor=1,
    traits="soldier dinosaur",
)
TERTIATE = Action("Tertiate", Play(Destroy(together(*_THIRDS))), aember=1)
THE_COLOSSEUM = Artifact(
    "The Colosseum",
    After(is_destroyed(ENEMY_CREATURE, fighting=CREATURE), AddCounters(1, THIS, "glory")),
    Omni(If(counters_on(THIS, "glory").at_least(6), RemoveCounters(6, THIS, "glory").then(Forge()))),
    traits="location",
)
TRIUMPH = Action("Triumph", Play(If(none_exists(ENEMY_CREATURE), _TRIUMPH)), aember=1)
