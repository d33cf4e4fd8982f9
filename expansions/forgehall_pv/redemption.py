"""House Redemption."""

from forgehall_keyforge.words import *
from forgehall_mm.mutants import MUTANT
from forgehall_toc.houses import REDEMPTION

from . import SET
from .prophecy import Fate

__getattr__ = SET.reprints(__name__)


AZRAEL = Creature("Azrael", Reap(ThisTurn(MayUse(FRIENDLY_CREATURE, to_fight=True))), power=4, traits="mutant angel")
CORROSIVE_MONK = Creature(
    "Corrosive Monk",
    Gives(each(CREATURE), NoArmor()),
    Fate(ForEach(Count(ENEMY_CREATURE.of("mutant")), Destroy(a(FRIENDLY_CREATURE)))),
    power=4,
    traits="mutant monk",
)
DOOMSAYER = Creature(
    "Doomsayer",
    Reap(
        MoveAember(ALL, a(FRIENDLY_CREATURE), to=SUPPLY).then(ForEach(SoMuch("Æmber moved"), Deal(2, to=a(CREATURE))))
    ),
    power=3,
    traits="mutant monk",
)
HEAVY_ADORNMENT = Upgrade("Heavy Adornment", host_gets(Reap(Exalt(each(NEIGHBOR)))), traits="item")
HEED_THE_HORDE = Action(
    "Heed the Horde",
    Play(Lose(Count(FRIENDLY_CREATURE.of("mutant")), OPPONENT)),
    Fate(Capture(1, by=each(ENEMY_CREATURE.of("mutant")))),
    aember=1,
)
NAMELS_CONFESSION = Action(
    "Namel’s Confession",
    Play(Destroy(a(FRIENDLY_CREATURE)).if_you_do(Gain(power_of(THAT_CREATURE).share(2)))),
    aember=1,
)
TOME_OF_ABATEMENT = Artifact(
    "Tome of Abatement", Gives(each(CREATURE), (Loses(ELUSIVE), Loses(SKIRMISH), Loses(TAUNT))), traits="item", aember=1
)
TORMENTED_BADGE = Artifact(
    "Tormented Badge",
    Act(TakeControl(a(ENEMY_CREATURE.of("mutant")))),
    Fate(TakeControl(MostPowerful(FRIENDLY_CREATURE), OPPONENT)),
    traits="item",
    aember=1,
)
AGAMIGNUS = Creature(
    "Agamignus",
    After(enters_play(MUTANT.other()), Gain(1)),
    Fate(Destroy(each(CREATURE.non("mutant")))),
    power=3,
    traits="mutant witch",
)
INDIGNANT_TONE = Action("Indignant Tone", Play(Deal(3, to=a(CREATURE)).if_it_destroys(Enrage(Neighbors(IT)))), aember=1)
RACK_OF_REDEMPTION = Artifact(
    "Rack of Redemption", After(is_destroyed(MUTANT).nth_time(1), ITS_OWNER.does(Gain(1))), traits="item"
)
RAGATHA = Creature(
    "Ragatha",
    TREACHERY,
    Gives(each(ENEMY_CREATURE), Reap(Deal(3, to=each(CREATURE.next_to(GIVER))))),
    power=5,
    traits="mutant",
)
REDEEM_THE_CRUCIBLE = Action(
    "Redeem the Crucible",
    OMEGA,
    Play(Destroy(each(CREATURE)).then(May(Forge(6, less=Count(MUTANT.this_way("destroyed")))), Purge(THIS))),
)
RUTHLESS_AVENGER = Creature(
    "Ruthless Avenger",
    assault(2),
    hazardous(2),
    Fate(Purge(Random(DISCARDED_CARD, 2)).then(ShuffleIn(each(DISCARDED_CARD)))),
    power=4,
    traits="knight",
)
THE_MIST = Artifact(
    "The Mist", Omni(Destroy(THIS).then(ThisTurn(Gives(each(CREATURE), Trait("mutant"))))), traits="power", aember=1
)
BRASS_KLEIN = Creature(
    "Brass Klein",
    While(Is(THIS, FLANK), gets(SKIRMISH)),
    While(Is(THIS, Non(FLANK)), gets(TAUNT)),
    Fate(ThisTurn(Cannot(fights(FRIENDLY_CREATURE)))),
    power=4,
    armor=1,
    traits="mutant",
)
CHARITABLE_HERALD = Creature(
    "Charitable Herald",
    PlayOrReap(Ward(a(CREATURE))),
    Fate(Unward(each(FRIENDLY_CREATURE))),
    power=3,
    traits="mutant monk",
)
DARK_INFLUENCE = Action(
    "Dark Influence", Play(Discard(Top(holder=A_PLAYER)).then(If(Is(IT, MUTANT), Gain(1)))), aember=1
)
DRIVING_COURAGE = Action(
    "Driving Courage",
    Play(ReadyAndUse(a(FRIENDLY_CREATURE.of("mutant")))),
    Fate(Exhaust(each(FRIENDLY_CREATURE.non("mutant")))),
)
FALLEN_SOVEREIGN = Creature(
    "Fallen Sovereign",
    Gives(each(NEIGHBOR), Trait("mutant")),
    Fate(PutIntoPlay(THIS)),
    power=4,
    traits="mutant politician",
)
GENETIC_STRAIN = Action(
    "Genetic Strain",
    Play(Capture(1, by=each(MUTANT))),
    Fate(If(any_exists(ENEMY_CREATURE.of("mutant")), OPPONENT.does(Gain(2)))),
    aember=1,
)
GROWLAND = Creature(
    "Growland",
    FightOrReap(May(Destroy(a(MUTANT)))),
    Scrap(Heal(ALL, each(FRIENDLY_CREATURE.of("mutant")))),
    power=4,
    traits="mutant beast",
)
KNOCKBACK = Action("Knockback", Play(ToDeck(a(CREATURE))), Fate(DiscardUntil(CREATURE)), aember=1)
OBLIVION_KNIGHT = Creature(
    "Oblivion Knight",
    Fight(Purge(SURVIVING_FOE)),
    Fate(Purge(MostPowerful(FRIENDLY_CREATURE))),
    power=2,
    armor=3,
    traits="mutant knight",
)
SALVAY = Creature(
    "Salvay",
    gets(assault(Count(NEIGHBOR.of(REDEMPTION)).times(2))),
    power=4,
    traits="mutant recruiter",
    enhance=(HOUSE_ICON,),
)
VIAL_OF_MUTATION = Action(
    "Vial of Mutation",
    Play(
        AddCounters(1, several(2, CREATURE), "mutation").then(
            WhileInPlay(While(counters_on(IT, "mutation").at_least(1), Gives(IT, Trait("mutant"))), THEM)
        )
    ),
    aember=1,
)
