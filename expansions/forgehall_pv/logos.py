"""House Logos."""

from forgehall_cota.logos import (
    INTERDIMENSIONAL_GRAFT,
    PSYCHIC_BUG,
    RANDOM_ACCESS_ARCHIVES,
    REVERSE_TIME,
    SKIPPY_TIMEHOG,
    WILD_WORMHOLE,
)
from forgehall_keyforge.model import events
from forgehall_keyforge.words import (
    A_PLAYER,
    ALPHA,
    ARCHIVED_CARD,
    ARCHIVES,
    ARTIFACT,
    CARD,
    CREATURE,
    DEPLOY,
    DISCARD,
    DISCARDED_CARD,
    EACH_PLAYER,
    ELUSIVE,
    ENEMY_CREATURE,
    FRIENDLY_CREATURE,
    HAND_CARD,
    HOUSE_ICON,
    IT,
    LOGOS,
    NEIGHBOR,
    OMEGA,
    OPPONENT,
    OPPONENTS_EXTRA_CREATURES,
    SKIRMISH,
    SURVIVING_FOE,
    THAT_CREATURE,
    THEM,
    THIS,
    UPGRADE,
    YOU,
    Act,
    Action,
    After,
    Archive,
    Artifact,
    Cannot,
    Capture,
    ChangeHouse,
    Count,
    Creature,
    Deal,
    Destroy,
    Discard,
    Draw,
    Exalt,
    Fight,
    FightOrReap,
    ForEach,
    Forge,
    Gain,
    Happening,
    If,
    InCommon,
    Is,
    Look,
    May,
    MayPlay,
    Non,
    Omni,
    Play,
    PlayCard,
    PlayOrReap,
    Purge,
    Random,
    Reap,
    Reveal,
    Scrap,
    Sharing,
    Steal,
    Stun,
    ThisTurn,
    ThisWay,
    Times,
    ToDeck,
    ToHand,
    Top,
    Variety,
    Ward,
    While,
    WhileInPlay,
    a,
    aember_of,
    aember_on,
    any_number,
    at_start_of_turn,
    chooses,
    discards_from_hand,
    each,
    gets,
    jointly,
    none_exists,
    one_of,
    plays,
    printings,
    reaps,
    several,
    together,
    up_to,
)

from .prophecy import Fate
from .words import LikenessOf

CAPTAIN_NEMO = Creature(
    "Captain Nemo", Fight(Destroy(together(a(ARTIFACT), a(CREATURE)))), power=4, traits="cyborg scientist"
)
CYBER_CLONE = Creature(
    "Cyber-Clone",
    Play(Purge(a(CREATURE.other())).if_you_do(WhileInPlay(gets(LikenessOf(THAT_CREATURE))))),
    power=1,
    traits="mutant",
)
DESIGNER_CRICK = Creature(
    "Designer Crick",
    After(discards_from_hand(OPPONENT), Draw(1).then(Capture(1))),
    power=3,
    armor=2,
    traits="human scientist",
)
EMPYREAN_CHARGE = Action(
    "Empyrean Charge",
    Play(Forge(6, less=Count(CARD.in_(ARCHIVES, EACH_PLAYER))).then(EACH_PLAYER.does(Discard(each(ARCHIVED_CARD))))),
    aember=1,
)
EXOTIC_PIVOT = Action(
    "Exotic Pivot",
    Play(Discard(Top()).then(If(Is(IT, CARD.non(LOGOS)), Steal(3)))),
    Fate(ThisTurn(Cannot(plays(YOU, CREATURE)))),
)
INSTANT_TRANSMISSION = Artifact("Instant Transmission", Omni(Draw(3).then(Destroy(THIS))), traits="item", aember=1)
MERCURIAL_WORMHOLE = Action("Mercurial Wormhole", Play(PlayCard(Top()).if_you_do(ChangeHouse())), aember=1)
PROFESSOR_SCRUPLES = Creature(
    "Professor Scruples",
    Reap(Discard(a(HAND_CARD)).then(Draw(3))),
    Fate(Purge(each(UPGRADE))),
    power=3,
    traits="human scientist",
)
PROJECT_ZYX = Creature(
    "Project Z.Y.X.", FightOrReap(May(PlayCard(a(ARCHIVED_CARD)))), power=5, armor=1, traits="mutant cyborg"
)
STENTERS_FORMULA = Action("Stenter’s Formula", Play(Ward(up_to(3, CREATURE)).then(Draw(1))), aember=1)
WEIGH_THE_ANCHOR = Action(
    "Weigh the Anchor", Play(ForEach(OPPONENTS_EXTRA_CREATURES, Stun(a(ENEMY_CREATURE)))), aember=1
)
REDACTED = Artifact(
    "[REDACTED]",
    After(chooses(YOU, LOGOS), Exalt(THIS).then(If(aember_on(THIS).at_least(4), Destroy(THIS).then(Forge(free=True))))),
    traits="[redacted]",
    id="[redacted]",
)
ARCHONS_CALLBACK = Action("Archon’s Callback", OMEGA, Play(Draw(5)))
BIT_BYTE = Creature(
    "Bit Byte",
    SKIRMISH,
    Fight(Archive(SURVIVING_FOE)),
    Fate(OPPONENT.does(Archive(Top(bottom=True)))),
    power=2,
    traits="ai",
)
CAENDLE_UNIT = Creature(
    "C.Æ.N.D.L.E. Unit", After(reaps(ENEMY_CREATURE), Draw(1)), Act(Capture(1)), power=5, armor=1, traits="robot"
)
CODE_MONKEY = Creature(
    "Code Monkey",
    DEPLOY,
    Play(Archive(each(NEIGHBOR)).then(If(InCommon("house", THEM), Gain(2)))),
    power=3,
    traits="ai beast",
)
DIRECTOR_OF_ZYX = Creature(
    "Director of Z.Y.X.", ELUSIVE, at_start_of_turn(YOU, Archive(Top())), power=3, traits="cyborg scientist"
)
DUCK_DUCK_SUPERB_DUCK = Action("Duck, Duck, Superb Duck", Play(one_of(Archive(Random(HAND_CARD, 2)), Gain(2))))
FORGIVE_OR_FORGET = Action(
    "Forgive or Forget",
    Play(
        one_of(
            Archive(together(a(DISCARDED_CARD), a(DISCARDED_CARD.where(Non(Sharing("type", IT)))))),
            EACH_PLAYER.does(Purge(up_to(2, DISCARDED_CARD))),
        )
    ),
)
RAGE_RESET = Action(
    "Rage Reset",
    Play(Destroy(any_number(FRIENDLY_CREATURE)).then(Draw(Count(CREATURE.this_way("destroyed"))))),
    Fate(Discard(Random(HAND_CARD, Count(HAND_CARD).share(2)))),
    aember=1,
)
UNITY_PRISM = Action(
    "Unity Prism",
    ALPHA,
    Play(ThisTurn(jointly(MayPlay(CARD), While(Times(plays(YOU)).at_least(4), Cannot(plays(YOU)))))),
    Scrap(Reveal(each(HAND_CARD)).then(Gain(Variety("house", HAND_CARD)))),
)
UNSTABLE_DALE = Creature(
    "Unstable Dale",
    Reap(Deal(Count(HAND_CARD), to=each(CREATURE))),
    Fate(Deal(3, to=each(FRIENDLY_CREATURE))),
    power=3,
    traits="cyborg",
)
ZEFF_PUNCH_YARDUS = Creature(
    "Zeff “Punch” Yardus", Reap(Archive(together(Top(), Top(1, DISCARD)))), power=4, traits="cyborg"
)
FORESEER_4CR = Creature(
    "4CR “Foreseer”", PlayOrReap(Look(Top(2)).then(ToHand(a(CARD.among(THEM))))), power=2, traits="cyborg scientist"
)
CAPTAIN_CHA = Creature("Captain Cha", ELUSIVE, Reap(Steal(1)), power=3, traits="robot")
CUTTHROAT_RESEARCH = Action("Cutthroat Research", Play(If(aember_of(OPPONENT).at_least(8), Steal(2))), aember=1)
DIGITALLIA = Creature(
    "Digitallia", Reap(Draw(Count(NEIGHBOR.of(LOGOS)))), power=2, traits="cyborg recruiter", enhance=(HOUSE_ICON,)
)
EMERITUS_DARN = Creature("Emeritus Darn", ELUSIVE, Reap(Archive(Top(2))), power=2, traits="human scientist")
HAZARD_ZERP = Creature(
    "Hazard Zerp",
    Play(Deal(3, to=a(CREATURE)).if_it_destroys(Draw(1))),
    Scrap(Discard(a(HAND_CARD)).then(Deal(3, to=a(CREATURE)))),
    power=2,
    traits="cyborg scientist",
)
NEOTECHNIC_GOPHER = Creature(
    "Neotechnic Gopher",
    PlayOrReap(Discard(a(HAND_CARD)).then(If(none_exists(HAND_CARD), Gain(1)))),
    Fate(OPPONENT.does(Draw(1))),
    power=2,
    traits="cyborg beast",
)
PARALLEL_THINKING = Action(
    "Parallel Thinking",
    Play(
        one_of(Discard(Top(2, holder=A_PLAYER)), Discard(Random(CARD.in_(ARCHIVES, A_PLAYER), 2))).then(
            If(InCommon("type", ThisWay("discarded")), Steal(2))
        )
    ),
)
REASSEMBLY_REQUIRED = Action(
    "Reassembly Required", Play(Archive(a(CREATURE))), Fate(Discard(each(ARCHIVED_CARD))), aember=1
)
REITERATION = Action(
    "Reiteration",
    Play(Draw(2).then(ToDeck(several(2, HAND_CARD), bottom=True))),
    Fate(Discard(Random(HAND_CARD, 2))),
    aember=1,
)
WORMHOLE_TECHNICIAN = Creature(
    "Wormhole Technician",
    Reap(Reveal(Top()).then(If(Is(IT, CARD.of(LOGOS)), PlayCard(IT), otherwise=Archive(IT)))),
    power=3,
    traits="cyborg scientist",
)
ZYX_RESEARCHER = Creature(
    "Z.Y.X. Researcher", Play(one_of(Archive(Top()), Archive(Top(1, DISCARD)))), power=2, traits="scientist human"
)
TITAN_SENTRY = Creature(
    "Titan Sentry",
    Cannot(Happening(events.TAKES_ARCHIVES)),
    PlayOrReap(A_PLAYER.does(Archive(Random(HAND_CARD)))),
    power=5,
    traits="scientist cyborg",
)

PRINTINGS = printings(
    LOGOS,
    common={
        FORESEER_4CR: 76,
        CAPTAIN_CHA: 77,
        CUTTHROAT_RESEARCH: 78,
        DIGITALLIA: 79,
        EMERITUS_DARN: 80,
        HAZARD_ZERP: 81,
        NEOTECHNIC_GOPHER: 82,
        PARALLEL_THINKING: 83,
        REASSEMBLY_REQUIRED: 84,
        REITERATION: 85,
        WILD_WORMHOLE: 86,
        WORMHOLE_TECHNICIAN: 87,
        ZYX_RESEARCHER: 88,
    },
    uncommon={
        ARCHONS_CALLBACK: 64,
        BIT_BYTE: 65,
        CAENDLE_UNIT: 66,
        CODE_MONKEY: 67,
        DIRECTOR_OF_ZYX: 68,
        DUCK_DUCK_SUPERB_DUCK: 69,
        FORGIVE_OR_FORGET: 70,
        INTERDIMENSIONAL_GRAFT: 71,
        RAGE_RESET: 72,
        UNITY_PRISM: 73,
        UNSTABLE_DALE: 74,
        ZEFF_PUNCH_YARDUS: 75,
    },
    rare={
        CAPTAIN_NEMO: 48,
        CYBER_CLONE: 49,
        DESIGNER_CRICK: 50,
        EMPYREAN_CHARGE: 51,
        EXOTIC_PIVOT: 52,
        INSTANT_TRANSMISSION: 53,
        MERCURIAL_WORMHOLE: 54,
        PROFESSOR_SCRUPLES: 55,
        PROJECT_ZYX: 56,
        PSYCHIC_BUG: 57,
        RANDOM_ACCESS_ARCHIVES: 58,
        REVERSE_TIME: 59,
        SKIPPY_TIMEHOG: 60,
        STENTERS_FORMULA: 61,
        WEIGH_THE_ANCHOR: 62,
        REDACTED: 63,
        TITAN_SENTRY: 89,
    },
)
