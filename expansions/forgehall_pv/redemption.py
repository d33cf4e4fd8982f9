"""House Redemption."""

from forgehall_cota.brobnar import FOLLOW_THE_LEADER
from forgehall_cota.logos import RESEARCH_SMOKO
from forgehall_cota.sanctum import LORD_GOLGOTHA, ONE_STOOD_AGAINST_MANY
from forgehall_cota.untamed import STAMPEDE
from forgehall_keyforge.model import events
from forgehall_keyforge.words import (
    A_PLAYER,
    ALL,
    ARTIFACT,
    CAPTURE_ICON,
    CARD,
    CREATURE,
    DEPLOY,
    DISCARDED_CARD,
    EACH_PLAYER,
    ELUSIVE,
    ENEMY_CREATURE,
    FLANK,
    FRIENDLY_CREATURE,
    GIVER,
    HOUSE_ICON,
    IT,
    ITS_OWNER,
    NEIGHBOR,
    OMEGA,
    OPPONENT,
    SKIRMISH,
    SURVIVING_FOE,
    TAUNT,
    THAT_CREATURE,
    THEM,
    THIS,
    TREACHERY,
    UPGRADE,
    WITH_ARMOR,
    Act,
    Action,
    AddCounters,
    After,
    Artifact,
    Cannot,
    Capture,
    Count,
    Creature,
    Deal,
    Destroy,
    Discard,
    DiscardUntil,
    Draw,
    Enrage,
    Exalt,
    Exhaust,
    Fight,
    FightOrReap,
    ForEach,
    Forge,
    Gain,
    Gives,
    Happening,
    Heal,
    If,
    Is,
    Lose,
    Loses,
    May,
    MayUse,
    MostPowerful,
    MoveAember,
    Neighbors,
    NoArmor,
    Non,
    Not,
    Omni,
    Play,
    PlayerIs,
    PlayOrReap,
    Power,
    Purge,
    PutIntoPlay,
    Random,
    ReadyAndUse,
    Reap,
    Scrap,
    ShuffleIn,
    SoMuch,
    Steal,
    TakeControl,
    ThisTurn,
    ToDeck,
    Top,
    Trait,
    Unward,
    Upgrade,
    Ward,
    While,
    WhileInPlay,
    a,
    any_exists,
    assault,
    counters_on,
    each,
    enters_play,
    fights,
    gets,
    hazardous,
    host_gets,
    is_destroyed,
    keys_of,
    one_of,
    power_of,
    printings,
    several,
)

from .houses import REDEMPTION
from .prophecy import Fate

_MUTANT = CREATURE.of("mutant")
_HAS_EVEN_AEMBER = PlayerIs(OPPONENT, "have an even amount of Æmber", lambda scene, player: player.aember % 2 == 0)

AVENGING_AURA = Action(
    "Avenging Aura", Play(ThisTurn(Gives(each(FRIENDLY_CREATURE), assault(keys_of(OPPONENT))))), aember=1
)
AZRAEL = Creature("Azrael", Reap(ThisTurn(MayUse(FRIENDLY_CREATURE, to_fight=True))), power=4, traits="mutant angel")
CORRODE = Action(
    "Corrode", Play(one_of(Destroy(a(ARTIFACT)), Destroy(a(UPGRADE)), Destroy(a(CREATURE.where(WITH_ARMOR))))), aember=1
)
CORROSIVE_MONK = Creature(
    "Corrosive Monk",
    Gives(each(CREATURE), NoArmor()),
    Fate(ForEach(Count(ENEMY_CREATURE.of("mutant")), Destroy(a(FRIENDLY_CREATURE)))),
    power=4,
    traits="mutant monk",
)
DOOMSAYER = Creature(
    "Doomsayer",
    Reap(MoveAember(ALL, a(FRIENDLY_CREATURE), to=None).then(ForEach(SoMuch("Æmber moved"), Deal(2, to=a(CREATURE))))),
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
PURIFIER_OF_SOULS = Creature(
    "Purifier of Souls",
    Cannot(Happening(events.RESOLVES_DESTROYED, card=CARD)),
    power=5,
    armor=2,
    traits="human priest",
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
VAULT_OF_REDEMPTION = Artifact(
    "Vault of Redemption", After(is_destroyed(_MUTANT), Draw(1)), traits="location", aember=1
)
AGAMIGNUS = Creature(
    "Agamignus",
    After(enters_play(_MUTANT.other()), Gain(1)),
    Fate(Destroy(each(CREATURE.non("mutant")))),
    power=3,
    traits="mutant witch",
)
DARK_CENTURION = Creature(
    "Dark Centurion",
    Act(MoveAember(1, a(CREATURE), to=None).if_you_do(Ward(THAT_CREATURE))),
    power=5,
    traits="mutant soldier",
    enhance=(CAPTURE_ICON, CAPTURE_ICON),
)
INDIGNANT_TONE = Action("Indignant Tone", Play(Deal(3, to=a(CREATURE)).if_it_destroys(Enrage(Neighbors(IT)))), aember=1)
PICAROON = Creature(
    "Picaroon", DEPLOY, gets(Power(power_of(NEIGHBOR.non("changeling")))), power=0, traits="mutant changeling"
)
RACK_OF_REDEMPTION = Artifact(
    "Rack of Redemption", After(is_destroyed(_MUTANT).nth_time(1), ITS_OWNER.does(Gain(1))), traits="item"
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
    Play(Destroy(each(CREATURE)).then(May(Forge(6, less=Count(_MUTANT.this_way("destroyed")))), Purge(THIS))),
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
VAULTS_BLESSING = Action(
    "Vault’s Blessing", Play(EACH_PLAYER.does(Gain(Count(FRIENDLY_CREATURE.of("mutant"))))), aember=1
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
CITIZEN_SHRIX = Creature("Citizen Shrix", PlayOrReap(Exalt(THIS).then(Steal(1))), power=3, traits="mutant")
DARK_INFLUENCE = Action(
    "Dark Influence", Play(Discard(Top(holder=A_PLAYER)).then(If(Is(IT, _MUTANT), Gain(1)))), aember=1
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
    Play(Capture(1, by=each(_MUTANT))),
    Fate(If(any_exists(ENEMY_CREATURE.of("mutant")), OPPONENT.does(Gain(2)))),
    aember=1,
)
GROWLAND = Creature(
    "Growland",
    FightOrReap(May(Destroy(a(_MUTANT)))),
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
EVEN_IVAN = Creature("Even Ivan", Act(If(_HAS_EVEN_AEMBER, Steal(1))), power=4, traits="mutant scientist")
ODD_CLAWDE = Creature("Odd Clawde", Act(If(Not(_HAS_EVEN_AEMBER), Steal(1))), power=5, traits="mutant scientist")

PRINTINGS = printings(
    REDEMPTION,
    common={
        BRASS_KLEIN: 117,
        CHARITABLE_HERALD: 118,
        CITIZEN_SHRIX: 119,
        DARK_INFLUENCE: 120,
        DRIVING_COURAGE: 121,
        FALLEN_SOVEREIGN: 122,
        GENETIC_STRAIN: 123,
        GROWLAND: 124,
        KNOCKBACK: 125,
        OBLIVION_KNIGHT: 126,
        SALVAY: 127,
        VIAL_OF_MUTATION: 128,
    },
    uncommon={
        AGAMIGNUS: 105,
        DARK_CENTURION: 106,
        FOLLOW_THE_LEADER: 107,
        INDIGNANT_TONE: 108,
        PICAROON: 109,
        RACK_OF_REDEMPTION: 110,
        RAGATHA: 111,
        REDEEM_THE_CRUCIBLE: 112,
        RESEARCH_SMOKO: 113,
        RUTHLESS_AVENGER: 114,
        THE_MIST: 115,
        VAULTS_BLESSING: 116,
    },
    rare={
        AVENGING_AURA: 90,
        AZRAEL: 91,
        CORRODE: 92,
        CORROSIVE_MONK: 93,
        DOOMSAYER: 94,
        HEAVY_ADORNMENT: 95,
        HEED_THE_HORDE: 96,
        LORD_GOLGOTHA: 97,
        NAMELS_CONFESSION: 98,
        ONE_STOOD_AGAINST_MANY: 99,
        PURIFIER_OF_SOULS: 100,
        STAMPEDE: 101,
        TOME_OF_ABATEMENT: 102,
        TORMENTED_BADGE: 103,
        VAULT_OF_REDEMPTION: 104,
        EVEN_IVAN: 129,
        ODD_CLAWDE: 130,
    },
)
