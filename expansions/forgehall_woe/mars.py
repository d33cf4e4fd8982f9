"""House Mars."""

from forgehall_keyforge.words import *
from forgehall_wc.piles import OWNED_BY_YOU

from .exchanges import outpost
from .tokens import MAKE_TOKEN, MakeTokens, MakeTokensOf, Token, token_then_archive_if

_PILOT = FRIENDLY_CREATURE.of("pilot")
_NAUTILIXIAN = FRIENDLY_CREATURE.where(Named("Nautilixian"))

KABOOM = Action(
    "Kaboom!", Play(Archive(each(CREATURE.of(MARS)), merely_put=True).then(Destroy(each(CREATURE)), GainChains(3)))
)
BIG_MAGNET = Action(
    "Big Magnet",
    Play(
        Choose(a(FRIENDLY_CREATURE)).if_you_do(TakeControl(each(UPGRADE)).then(MoveUpgrade(THEM, to=CHOSEN_CREATURE)))
    ),
    aember=1,
)
BLORB_HIVE = Artifact(
    "Blorb Hive",
    Omni(
        Destroy(a(FRIENDLY_CREATURE))
        .if_you_do(MakeTokens(2, "Blorb"))
        .then(If(Count(FRIENDLY_CREATURE.where(Named("Blorb"))).at_least(10), Destroy(THIS).then(Forge(free=True))))
    ),
    traits="location",
)
BORKA_RIKK = Creature(
    "Borka Rikk", After(discards_from_hand(YOU, CARD.of(MARS)), MAKE_TOKEN), power=4, traits="martian ironyx"
)
GRONDAL = Creature(
    "Grondal",
    at_start_of_turn(YOU, Destroy(least_powerful(CREATURE))),
    Play(MakeTokens(2)),
    power=9,
    armor=2,
    traits="beast",
)
MARTIAN_REVOLUTION = Action(
    "Martian Revolution",
    Play(Destroy(each(FRIENDLY_CREATURE)).then(MakeTokens(Count(CREATURE.this_way("destroyed"))))),
    aember=1,
)
NAUTILIXIAN = Creature(
    "Nautilixian",
    While(Times(uses(YOU, FRIENDLY_CREATURE.of(MARS))).exactly(0), Cannot(is_used(THIS))),
    jointly(Cannot(is_damaged(_PILOT)), Cannot(is_destroyed(_PILOT))),
    power=6,
    armor=4,
    traits="robot",
)
R_EVOLUTION = Upgrade(
    "R-Evolution", Gives(each(CREATURE.where(Sharing("name", HOST))), Reap(Deal(2, to=a(ENEMY_CREATURE)))), aember=1
)
REPLAY_POD = Artifact(
    "Replay Pod",
    Gives(each(FRIENDLY_CREATURE.of(MARS)), Destroyed(PutUnder(THIS, GIVER))),
    Act(ToHand(Under()).then(Purge(THIS))),
    traits="item",
)
REVO_HOOLIGANS = Creature(
    "Revo Hooligans",
    ELUSIVE,
    Reap(
        AddCounters(1, a(ARTIFACT), "paint").then(
            WhileInPlay(While(counters_on(IT, "paint").at_least(1), Gives(IT, BelongsTo(MARS))), IT)
        )
    ),
    power=4,
    traits="martian ironyx",
)
AIRLOCK = Artifact("Airlock", Act(Discard(a(HAND_CARD.non(MARS))).if_you_do(Draw(1))), traits="location")
IRONYX_BANNER = Artifact(
    "Ironyx Banner", Gives(each(FRIENDLY_CREATURE.of("ironyx")), (Power(1), Armor(1))), Play(MAKE_TOKEN), traits="item"
)
MEMROX_THE_RED = Creature(
    "Memrox the Red",
    Cannot(Happening(events.LEAVES_ARCHIVES, YOU, CARD.where(Non(OWNED_BY_YOU)))),
    Act(Gain(Count(ARCHIVED_CARD))),
    power=5,
    traits="martian",
)
NYYON_OUTPOST = Artifact("Nyyon Outpost", outpost(MakeTokens(2)), traits="location")
SPACE_INVADERS = Action("Space Invaders", Play(Reveal(any_number(CREATURE.in_(HAND))).then(MakeTokensOf(THEM))))
SUSPENDED_ANIMATION = Action(
    "Suspended Animation", Play(Archive(a(ENEMY_CREATURE.where(DAMAGED)), YOU)), enhance=(DAMAGE_ICON, DAMAGE_ICON)
)
YXL_THE_IRON_CAPTAIN = Creature(
    "Yxl the Iron Captain",
    Play(Capture(2, by=each(FRIENDLY_CREATURE.of("ironyx")))),
    power=4,
    armor=1,
    traits="martian ironyx",
)
ZIZOK = Creature(
    "Zizok",
    SKIRMISH,
    splash_attack(1),
    After(is_destroyed(ENEMY_CREATURE.where(Non(FIGHTING)), fighting=THIS), Ready(THIS)),
    power=3,
    traits="martian soldier",
)
BRAINDART = Action("Braindart", Play(Enrage(a(ENEMY_CREATURE)).then(Capture(1, by=IT, own_side=True))), aember=1)
CLONE_HOME = Action("Clone Home", token_then_archive_if(YOU_HAVE_MORE_CREATURES))
GENETIC_BLAST = Action(
    "Genetic Blast",
    Play(Choose(a(CREATURE)).then(Deal(2, to=together(IT, each(CREATURE.where(Sharing("name", IT))))))),
    aember=1,
)
GLYLYX_WEAPONSMITH = Creature(
    "Glylyx Weaponsmith", power=4, armor=1, traits="artisan martian", enhance=(DAMAGE_ICON, DAMAGE_ICON, DRAW_ICON)
)
IRONYX_PROPAGANDA = Upgrade("Ironyx Propaganda", host_gets(FightOrReap(MAKE_TOKEN)), aember=1)
IRONYX_REBEL = Creature("Ironyx Rebel", DEPLOY, Play(Ready(each(NEIGHBOR.of(MARS)))), power=2, traits="martian ironyx")
IRONYX_VATMINDER = Creature("Ironyx Vatminder", PlayOrDestroyed(MAKE_TOKEN), power=3, armor=1, traits="martian ironyx")
MK2_GENERATOR = Artifact("Mk.2 Generator", Enters("ready"), Act(MAKE_TOKEN), traits="item")
MYX_THE_TALLMINDED = Creature(
    "Myx, the Tallminded", KeysCost(Count(FRIENDLY_CREATURE.of(MARS)), OPPONENT), power=5, traits="martian"
)
SCOOP_UP = Action(
    "Scoop Up", Play(Archive(together(a(FRIENDLY_CREATURE.non(MARS)), a(ENEMY_CREATURE.non(MARS))), YOU)), aember=1
)
YXLIX_MESMERIST = Creature("Yxlix Mesmerist", Act(Capture(1, by=a(CREATURE), own_side=True)), power=5, traits="martian")
BLORB = Token(
    "Blorb",
    ELUSIVE,
    Cannot(reaps(THIS)),
    Destroyed(ToHand(a(DISCARDED_CARD.where(Named("Blorb Hive"))))),
    power=1,
    traits="beast",
)
GREEN_AERONAUT = Creature(
    "Green Aeronaut",
    Act(Choose(a(_NAUTILIXIAN)).then(ThisTurn(Gives(IT, splash_attack(3))))),
    power=3,
    traits="martian pilot",
)
PURPLE_AERONAUT = Creature(
    "Purple Aeronaut",
    After(
        is_used(_PILOT).nth_time(4),
        Choose(a(_NAUTILIXIAN)).then(ThisTurn(Gives(IT, Fight(Destroy(each(ENEMY_CREATURE)))))),
    ),
    power=3,
    traits="martian pilot",
)
RED_AERONAUT = Creature(
    "Red Aeronaut",
    Play(Search(CARD.where(Named("Nautilixian")).in_((DECK, DISCARD)), PutIntoPlay(IT))),
    Act(Choose(a(_NAUTILIXIAN)).then(ThisTurn(Gives(IT, Power(5))))),
    power=3,
    traits="martian pilot",
)
WHITE_AERONAUT = Creature(
    "White Aeronaut", Act(Ward(a(_NAUTILIXIAN)).then(Heal(ALL, IT))), power=3, traits="martian pilot"
)
GRUNT = Token("Grunt", power=3, traits="martian soldier")
REBEL = Token("Rebel", Reap(Deal(1, to=a(CREATURE))), power=1, traits="martian ironyx")
RESEARCHER = Token(
    "Researcher", Omni(Reveal(a(HAND_CARD.of(MARS))).then(Archive(IT))), power=1, traits="scientist martian"
)
