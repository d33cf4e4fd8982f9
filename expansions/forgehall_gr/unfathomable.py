"""House Unfathomable."""

from forgehall_keyforge.words import *
from forgehall_mm.damage import is_damaged_by
from forgehall_woe.piles import IN_DISCARD_PILE

from .damage import Wound
from .haunting import ARCHIVE_IF_HAUNTED, OF_A_HAUNTED_PLAYER
from .piles import IN_ANY_DISCARD, RESHUFFLE
from .turns import curse

THING_FROM_THE_DEEP = Creature(
    "Thing from the Deep",
    PlayOnlyIf(any_exists(DISCARDED_CARD.where(Named("Open the Seal")))),
    Fight(Steal(2)),
    power=30,
    traits="beast",
)
ADDLEFISH = Creature("Addlefish", Fight(OPPONENT.does(Discard(Random(HAND_CARD, 2)))), power=5, traits="beast")
HUKARU_ICEFIN = Creature(
    "Hukaru Icefin",
    Reap(ChooseHouse().then(Exhaust(each(CREATURE.of(THAT_HOUSE))))),
    Scrap(Exhaust(a(CREATURE_OR_ARTIFACT))),
    power=3,
    traits="aquan scientist",
)
OPEN_THE_SEAL = Action("Open the Seal", aember=1, enhance=(AEMBER_ICON, DISCARD_ICON, DISCARD_ICON, DISCARD_ICON))
AWFUL_ATOLL = Artifact(
    "Awful Atoll",
    Gives(each(CREATURE.where(OF_A_HAUNTED_PLAYER)), Power(-2)),
    While(none_exists(CREATURE), gets(IS_DESTROYED_AT_ONCE)),
    traits="location",
    aember=1,
)
BOTTOMLESS_DEPTHS = Artifact(
    "Bottomless Depths",
    After(discards_from_hand(YOU), If(Is(IT, IN_DISCARD_PILE), PutUnder(IT))),
    traits="location",
    aember=1,
)
CURSE_OF_CONFUSION = curse("Curse of Confusion", Exhaust(each(FRIENDLY_CREATURE.of(ACTIVE_HOUSE))))
GILTSPINE_MESMERIST = Creature(
    "Giltspine Mesmerist",
    After(readies(CARD), Discard(Top(holder=ACTIVE_PLAYER))),
    Scrap(Discard(Top(3, holder=A_PLAYER))),
    power=4,
    traits="aquan",
)
IHAKA_OF_THE_DEPTHS = Creature(
    "Ihaka of the Depths",
    While(is_active(), After(Happening(events.DRAWS, YOU), May(ToDeck(Top(1, DISCARD), bottom=True)))),
    power=5,
    traits="aquan",
)
STRANGE_TORPEDO = Action(
    "Strange Torpedo",
    Play(
        Wound(1, a(CREATURE), splash=1).then(
            If(haunted(OPPONENT), Stun(each(CREATURE.this_way("damaged"))).then(Exhaust(THEM)))
        )
    ),
)
UNSETTLING_ANCESTRY = Action(
    "Unsettling Ancestry", Play(Stun(a(ENEMY_CREATURE)).then(Exhaust(IT), ARCHIVE_IF_HAUNTED)), aember=1
)
DIRGE_OF_THE_DEEP = Action(
    "Dirge of the Deep",
    Play(Discard(Top(holder=OPPONENT, bottom=True)).then(Exhaust(each(CREATURE.where(Sharing("house", THAT_CARD)))))),
    aember=1,
    enhance=(CAPTURE_ICON, DISCARD_ICON, DISCARD_ICON),
)
DREDGE = Action("Dredge", Play(ThisTurn(Gives(each(FRIENDLY_CREATURE), Reap(ToDeck(a(DISCARDED_CARD)))))), aember=1)
ELDRITCH_SYNAN = Creature(
    "Eldritch Synan", Cannot(is_damaged_by(THIS, CREATURE.where(DAMAGED))), power=3, traits="beast"
)
GATEWATCHER = Creature(
    "Gatewatcher",
    TAUNT,
    Destroyed(If(haunted(OPPONENT), Destroy(each(ENEMY_CREATURE.where(FLANK))))),
    power=4,
    traits="aquan",
)
NIGHTMARE_INDUCER = Artifact(
    "Nightmare Inducer",
    Act(
        Choose(a(CARD.in_(DISCARD, OPPONENT))).then(
            Exhaust(each(ENEMY_CREATURE.where(Sharing("house", CHOSEN)))), ToDeck(CHOSEN, bottom=True)
        )
    ),
    traits="item",
    aember=1,
)
THOUGHTSWIM = Upgrade("Thoughtswim", host_gets(While(haunted(OPPONENT), Cannot(is_damaged(THIS)))), aember=1)
ARCANE_TRANSMITTER = Artifact(
    "Arcane Transmitter", Act(Discard(Top(4, holder=A_PLAYER))), Scrap(RESHUFFLE), traits="item", aember=1
)
BEAM_OF_FORGETTING = Action(
    "Beam of Forgetting",
    Play(Reveal(Random(CARD.in_(HAND, OPPONENT))).then(ToDeck(IT, bottom=True))),
    aember=1,
    enhance=(CAPTURE_ICON, DISCARD_ICON),
)
CIRCLESPEAK = Action(
    "Circlespeak",
    Play(Choose(a(CREATURE)).then(*[If(haunted(who), Capture(2, by=IT, victim=who)) for who in (YOU, OPPONENT)])),
    aember=1,
)
ECHO_GUARDIAN = Creature(
    "Echo Guardian", TAUNT, While(haunted(), gets(Power(2), POISON)), power=1, armor=4, traits="beast"
)
ECHOING_DEATHKNELL = Action(
    "Echoing Deathknell", Play(Repeat(Deal(1, to=each(CREATURE)), any_exists(CREATURE.this_way("destroyed"))))
)
IMMERSIONEER = Creature(
    "Immersioneer",
    Reap(Discard(Top(3, holder=A_PLAYER))),
    Scrap(ShuffleIn(Top(3, DISCARD, bottom=True))),
    power=5,
    traits="scientist aquan",
)
KORIKI_GERMINATOR = Creature(
    "Koriki Germinator", PlayOrReap(ToDeck(a(IN_ANY_DISCARD), bottom=True)), power=5, traits="aquan"
)
MNEMOLEECH = Creature("Mnemoleech", Reap(If(haunted(OPPONENT), Steal(2), otherwise=Steal(1))), power=2, traits="beast")
SQUALLMASTER = Creature(
    "Squallmaster",
    FightOrReap(EACH_PLAYER.does(Discard(Random(HAND_CARD)))),
    Scrap(Exhaust(a(ENEMY_CREATURE))),
    power=3,
    traits="priest aquan",
)
TANGIMANGI = Creature("Tangimangi", While(haunted(OPPONENT), KeysCost(3, OPPONENT)), power=4, traits="aquan")
TENDRILS_FROM_BEYOND = Action(
    "Tendrils from Beyond",
    Play(Choose(a(CREATURE)).then(If(haunted(ITS_CONTROLLER), ToHand(WithNeighbors(IT)), otherwise=ToHand(IT)))),
    aember=1,
)
TRAWLER = Creature("Trawler", Play(If(haunted(), Capture(ALL))), power=4, traits="aquan")
