"""House Star Alliance."""

from forgehall_aoa.piles import StillInDeck
from forgehall_cota.words import DEFENDER
from forgehall_keyforge.words import *

from .hybrids import hybrids_of
from .mutants import MUTANT

HOLD_THE_LINE = Action("Hold the Line", Play(Draw(OPPONENTS_EXTRA_CREATURES)), aember=1)
JON_CARGO = Creature(
    "J.O.N. Cargo",
    Reap(Reveal(each(HAND_CARD)).then(Discard(Top()), Archive(each(HAND_CARD.where(Sharing("house", THAT_CARD)))))),
    power=1,
    traits="robot",
)
LCDR_TRIGON = Creature("LCdr. Trigon", Reap(Discard(Top()).then(ResolveIcons(IT))), power=4, traits="mutant")
SCOUT_PETE = Creature("Scout Pete", PlayFightOrReap(Look(Top()).then(May(Discard(IT)))), power=4, traits="alien")

_OWN_UPGRADE = UPGRADE.among(UpgradesOn(THIS))
HYBRIDS = hybrids_of(STAR_ALLIANCE)
ACCESS_DENIED = Upgrade("Access Denied", Cannot(reaps(HOST)), aember=1)
BLAST_SHIELDING = Upgrade(
    "Blast Shielding",
    host_gets(Armor(2)),
    After(is_used(HOST), May(MoveUpgrade(THIS, a(CREATURE.next_to(HOST))))),
    aember=1,
)
CREWMAN_JORG = Creature(
    "Crewman Jörg",
    Act(If(none_exists(NEIGHBOR.of(STAR_ALLIANCE)), Steal(1))),
    power=3,
    traits="human thief",
    enhance=(CAPTURE_ICON,),
)
HADRON_COLLISION = Action("Hadron Collision", Play(Unward(a(CREATURE)).then(Deal(3, to=IT, past_armor=True))))
OBSERV_U_MAX = Upgrade("Observ-u-Max", host_gets(FightOrReap(Capture(1))), aember=1)
SECURI_DROID = Creature("Securi-Droid", TAUNT, PlayableAsUpgrade(host_gets(TAUNT)), power=4, traits="robot")
SUBDUE = Action("Subdue", Play(Deal(1, to=a(CREATURE)).then(Stun(IT))), aember=1)
SUBJECT_KIRBY = Creature(
    "Subject Kirby", PlayFightOrReap(ThisTurn(MayPlay(CREATURE.non(STAR_ALLIANCE), times=1))), power=2, traits="mutant"
)
SURVEY = Action("Survey", Play(Look(Top(2)).then(Discard(a(THEM)))), aember=1, enhance=(DRAW_ICON,))
TELEPORTER_CHIEF_TINK = Creature(
    "Teleporter Chief Tink",
    ELUSIVE,
    Act(SwapWith(a(FRIENDLY_CREATURE.other())).then(ThisTurn(MayUse(THAT_CREATURE)))),
    power=2,
    traits="alien",
)
ANT1_10NY = Creature(
    "ANT1-10NY", at_end_of_turn(YOU, MoveAember(1, THIS, OPPONENT)), Play(Capture(ALL)), power=6, traits="robot"
)
ARMORY_OFFICER_NEL = Creature(
    "Armory Officer Nel", After(enters_play(UPGRADE), Draw(1)), power=4, traits="alien", enhance=(DRAW_ICON,)
)
AWAY_TEAM = Creature("Away Team", Destroyed(Archive(each(_OWN_UPGRADE))), power=5, traits="alien robot human")
DETENTION_COIL = Upgrade("Detention Coil", Cannot(fights(HOST)), aember=1)
HAYDEN_OSWIN = Creature("Hayden Oswin", Reap(Gain(Count(_OWN_UPGRADE))), power=2, traits="human")
MUTAGENESIS_RESEARCHER = Creature(
    "Mutagenesis Researcher",
    power=3,
    traits="mutant scientist",
    enhance=(AEMBER_ICON, CAPTURE_ICON, DAMAGE_ICON, DRAW_ICON),
)
_SORT = Archive(each(CARD.of(THAT_HOUSE).among(StillInDeck("them")))).then(Discard(StillInDeck("the others")))
NEW_FRONTIERS = Action("New Frontiers", Play(ChooseHouse().then(Reveal(Top(3)), Choose(THEM), _SORT)), aember=1)
PARTICLE_SWEEP = Action(
    "Particle Sweep", Play(Choose(a(CREATURE)).then(If(Is(IT, MUTANT), Destroy(IT), Deal(2, to=IT)))), aember=1
)
STEALTHSTER = Creature("Stealthster", ELUSIVE, PlayableAsUpgrade(host_gets(ELUSIVE)), power=3, traits="robot")
_DEALS = ((DIS, SHADOWS, Steal(1)), (LOGOS, UNTAMED, Gain(2)), (SANCTUM, SAURIAN, Capture(3)))
_NEGOTIATE = [If(Is(IT, Either(CARD.of(one), CARD.of(other))), effect) for one, other, effect in _DEALS]
AMBASSADOR_LIU = Creature(
    "Ambassador Liu", Act(Discard(a(HAND_CARD)).then(*_NEGOTIATE)), power=4, traits="mutant politician"
)
COMMANDER_DHRXGAR = Creature(
    "Commander Dhrxgar",
    After(Happening(events.GETS_UPGRADE, card=THIS), Gain(1)),
    After(Happening(events.GETS_UPGRADE, card=NEIGHBOR), Gain(1)),
    power=4,
    traits="mutant",
)
ENSIGN_EL_SAMRA = Creature(
    "Ensign El-Samra",
    Act(Reveal(a(HAND_CARD)).then(ResolveIcons(IT))),
    power=3,
    traits="mutant",
    enhance=(DRAW_ICON,) * 3,
)
HAPLESS_CADET = Creature("Hapless Cadet", TAUNT, Destroyed(Lose(3, OPPONENT)), power=3, traits="alien")
KARTANOO = Creature("Kartanoo", Reap(Use(a(ARTIFACT))), power=1, traits="beast")
MATTER_MAKER = Artifact("Matter Maker", MayPlay(UPGRADE), traits="item", aember=1)
Z_FORCE_AGENT_14 = Creature("Z-Force Agent 14", Fight(Gain(Count(_OWN_UPGRADE))), power=5, traits="cyborg")
Z_PARTICLE_TRACKER = Upgrade("Z-Particle Tracker", host_gets(Fight(Search(UPGRADE.in_(DECK), ToHand(IT)))), aember=1)
Z_RAY_BLASTER = Upgrade(
    "Z-Ray Blaster", host_gets(Power(3), BeforeFight(Deal(3, to=each(CREATURE.next_to(DEFENDER))))), aember=1
)
Z_WAVE_EMITTER = Upgrade("Z-Wave Emitter", at_start_of_turn(YOU, Ward(HOST)), aember=1)
