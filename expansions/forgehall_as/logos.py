"""House Logos."""

from forgehall_aoa.qualities import with_counter
from forgehall_keyforge.words import *
from forgehall_mm.icons import MayResolveIconAs

from .choices import ChoosePlayer
from .forms import AsArtifact

CAPTAIN_NEMO = Creature(
    "Captain Nemo", Fight(Destroy(together(a(ARTIFACT), a(CREATURE)))), power=4, traits="cyborg scientist"
)
EMPYREAN_CHARGE = Action(
    "Empyrean Charge",
    Play(Forge(6, less=Count(CARD.in_(ARCHIVES, EACH_PLAYER))).then(EACH_PLAYER.does(Discard(each(ARCHIVED_CARD))))),
    aember=1,
)
WEIGH_THE_ANCHOR = Action(
    "Weigh the Anchor", Play(ForEach(OPPONENTS_EXTRA_CREATURES, Stun(a(ENEMY_CREATURE)))), aember=1
)
TITAN_SENTRY = Creature(
    "Titan Sentry",
    Cannot(Happening(events.TAKES_ARCHIVES)),
    PlayOrReap(A_PLAYER.does(Archive(Random(HAND_CARD), merely_put=True))),
    power=5,
    traits="scientist cyborg",
)
ARCENOMOMETER = Artifact(
    "Arcenomometer",
    Act(OpponentsNextTurn(After(plays(OPPONENT), Lose(1, OPPONENT)))),
    traits="item",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
MINERVAS_WINGS = Upgrade(
    "Minerva’s Wings", jointly(Cannot(fights(HOST)), Cannot(reaps(HOST))), host_gets(Act(Draw(2))), aember=1
)
NAUTILUS = Creature("Nautilus", PlayOrFight(Ward(a(CREATURE)).then(Draw(1))), power=6, armor=1, traits="ship")
CMD_PROMPT = Creature("Cmd. Prompt", Reap(ThisTurn(MayPlay(CARD.non(LOGOS), times=1))), power=2, traits="ai scientist")
DE_ANIMATOR = Creature(
    "De-Animator",
    ELUSIVE,
    Gives(each(CARD.where(with_counter("mineralize"))), (AsArtifact(), Act(Destroy(THIS)))),
    PlayOrReap(AddCounters(1, a(CREATURE), "mineralize")),
    power=3,
    traits="cyborg scientist",
)
DE_DOSS = Upgrade("De-Doss", host_gets(Cannot(plays(OPPONENT, CREATURE.where(stronger_than(THIS))))), aember=1)
QUANTUM_COMPASS = Artifact("Quantum Compass", Omni(Archive(Top())), traits="item", aember=1)
RM_FOLER = Creature("Rm-Foler", Reap(Destroy(a(ENEMY_CREATURE)).if_you_do(Draw(1))), power=2, traits="ai insect")
ROOT_ACCESS = Action(
    "Root Access",
    Play(
        Discard(Top(holder=OPPONENT, bottom=True)).then(
            Deal(2, to=each(ENEMY_CREATURE.where(Sharing("house", THAT_CARD))))
        )
    ),
    aember=1,
)
ARTICULATED_REN = Creature(
    "Articulated Ren",
    hazardous(1),
    at_end_of_turn(YOU, May(Exhaust(a(FRIENDLY_CREATURE))).if_you_do(Draw(1))),
    power=3,
    traits="cyborg scientist",
)
BRILLIX_PONDER = Creature("Brillix Ponder", Scrap(Draw(1)), power=3, traits="cyborg recruiter", enhance=(HOUSE_ICON,))
CONNECTOME_TRANSFER = Action(
    "Connectome Transfer", Play(Archive(each(CREATURE.where(FLANK)), merely_put=True)), aember=1
)
EZRA_PAWS = Creature("Ezra Paws", PlayOrReap(Reveal(hand_of(OPPONENT)).then(Draw(1))), power=2, traits="cyborg")
PLACEHOLDER = Action(
    "Placeholder", Play(Repeat(MoveToFlank(a(CREATURE)).then(Deal(2, to=IT)), Is(IT, IN_PLAY), once=True)), aember=1
)
QUANTUM_MOUSE = Creature(
    "Quantum Mouse",
    MayResolveIconAs(DRAW_ICON, (DISCARD_ICON,)),
    power=1,
    traits="cyborg",
    enhance=(DRAW_ICON, DRAW_ICON, DISCARD_ICON),
)
SKIPPY_THE_GLORIOUS = Creature(
    "Skippy the Glorious",
    PlayOrReap(Archive(Top())),
    Scrap(Use(a(ENEMY_ARTIFACT)).if_you_do(Draw(1))),
    power=3,
    traits="ai",
)
WURM_TUNNEL = Action(
    "Wurm Tunnel", Play(MoveAember(1, a(CREATURE), SUPPLY).if_you_do(Draw(2))), enhance=(CAPTURE_ICON, CAPTURE_ICON)
)
HOLO_CAMO = Upgrade("Holo-Camo", While(Is(HOST, READY), Cannot(is_damaged(HOST))), aember=1)
_REALLOCATION = ForEach(Count(CARD.in_(ARCHIVES, THAT_PLAYER)), Deal(1, to=a(CREATURE)))
REALLOCATION_ACCESSORY = Upgrade(
    "Reallocation Accessory", host_gets(Reap(Archive(a(HAND_CARD)).then(ChoosePlayer(), _REALLOCATION))), aember=1
)
VOID_SHIELDS = Upgrade("Void Shields", host_gets(at_end_of_turn(YOU, Ward(THIS))), aember=1)
