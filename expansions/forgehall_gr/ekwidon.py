"""House Ekwidon."""

from forgehall_keyforge.words import *
from forgehall_woe.piles import IN_DISCARD_PILE

from .damage import MatchPower
from .haunting import EACH_HAUNTED_PLAYER, EACH_UNHAUNTED_PLAYER
from .piles import IN_ANY_DISCARD, ToBottomInOrder
from .turns import TakeExtraTurn

ART_PROJECT = Action("Art Project", Play(Unforge().if_you_do(Purge(THIS).then(OPPONENT.does(Draw(10))))), aember=1)
ELENYA_THE_CHARMING = Creature(
    "Elenya the Charming",
    TREACHERY,
    After(forges(YOU), TakeControl(MostPowerful(FRIENDLY_CREATURE), OPPONENT)),
    power=4,
    traits="human merchant",
)
MIDYEAR_FESTIVITIES = Action(
    "Midyear Festivities",
    Play(Choose(several(9, CREATURE)).then(OneAtATime(THEM, MoveAember(ALL, IT, to=ITS_CONTROLLER)), Destroy(THEM))),
    aember=1,
)
ZAVEL_ARCHAEOLOGIST = Creature(
    "Zavel, “Archaeologist”",
    After(Happening(events.PLAYS, YOU, ARTIFACT, zone=DISCARD), Gain(1)),
    PlayOrReap(May(PlayCard(a(ARTIFACT.in_(DISCARD))))),
    power=4,
    traits="human scientist",
)
FORTUNE_REVERSER = Upgrade(
    "Fortune Reverser", host_gets(Blank()), Play(Destroy(each(UPGRADE.other().among(UpgradesOn(HOST))))), aember=1
)
GEGRROKUU_SAPPER = Creature(
    "Gegrrŏkŭŭ Sapper",
    PlayOrFight(TakeControl(a(ENEMY_ARTIFACT)).then(TakeControl(THIS, OPPONENT))),
    Scrap(Destroy(a(FRIENDLY_ARTIFACT)).if_you_do(Destroy(a(ENEMY_ARTIFACT)))),
    power=3,
    armor=3,
    traits="getrookya soldier",
)
PEN_PAL = Creature(
    "Pen Pal", Act(Exhaust(a(ENEMY_CREATURE)).if_you_do(EACH_PLAYER.does(Gain(1)))), power=5, traits="human"
)
TECHNORACHNOPHOBIA = Action(
    "Technorachnophobia", Play(Discard(Top(10)).then(If(InCommon("house", ThisWay("discarded"), 5), Steal(2))))
)
PERMANENT_RECORD = Action("Permanent Record", Play(Exhaust(a(FRIENDLY_CREATURE)).if_you_do(Steal(2))))
TACHYON_MANIFOLD = Artifact(
    "Tachyon Manifold", Act(TakeExtraTurn().then(OPPONENT.does(Draw(10)), Purge(THIS))), traits="item"
)
AZURETOOTH = Creature(
    "Azuretooth",
    FightOrReap(MoveAember(ALL, a(FRIENDLY_CREATURE)).then(TakeControl(THAT_CREATURE, OPPONENT))),
    power=6,
    traits="merchant getrookya",
    enhance=(CAPTURE_ICON, CAPTURE_ICON, DISCARD_ICON),
)
CURSE_OF_SPONTANEITY = Artifact(
    "Curse of Spontaneity",
    TREACHERY,
    After(Happening(events.DRAW_STEP_STARTS, YOU), Discard(hand_of(YOU))),
    traits="curse",
)
EKWIRRES_FULCRUM = Artifact(
    "Ekwirrĕ’s Fulcrum",
    at_end_of_turn(EACH_PLAYER, THAT_PLAYER.does(May(Gain(1)).if_you_do(OPPONENT.does(Draw(2))))),
    traits="item",
    aember=1,
)
GRISLY_EXCHANGE = Action(
    "Grisly Exchange", Play(ToBottomInOrder(Top(5, DISCARD, OPPONENT)).then(Discard(Top(5)))), aember=1
)
PUT_IN_A_SPIN = Action(
    "Put in a Spin",
    Play(
        Lose(1).if_you_do(ChooseHouse().then(Discard(Top(holder=OPPONENT)), If(Is(IT, OfHouse(THAT_HOUSE)), Gain(4))))
    ),
)
SKREEL_SWARM = Action(
    "Skreel Swarm",
    Play(Deal(1, to=each(ENEMY_CREATURE))),
    Scrap(If(Is(THIS, IN_DISCARD_PILE), May(Archive(THIS)))),
    aember=1,
)
SOUL_EXCHANGE = Action(
    "Soul Exchange", Play(A_PLAYER.does(ToHand(Top(1, DISCARD, kind=CREATURE)).then(Destroy(a(FRIENDLY_CREATURE)))))
)
BONDED_AUCTIONEER = Creature(
    "Bonded Auctioneer",
    Reap(Destroy(a(ARTIFACT)).if_you_do(ITS_CONTROLLER.does(Gain(1)))),
    Scrap(ToHand(a(ARTIFACT))),
    power=4,
    traits="merchant getrookya",
)
FORBIDDEN_TOME = Artifact(
    "Forbidden Tome", HandSize(1, EACH_HAUNTED_PLAYER), traits="item", enhance=(DRAW_ICON, DISCARD_ICON, DISCARD_ICON)
)
MARKET_FLUCTUATION = Action(
    "Market Fluctuation",
    Play(EACH_HAUNTED_PLAYER.does(Draw(3)).then(EACH_UNHAUNTED_PLAYER.does(Discard(Random(HAND_CARD, 3))))),
    aember=1,
)
PHOBIVORE = Upgrade("Phobivore", host_gets(While(haunted(), Cannot(is_used(THIS)))), aember=1)
RAVENING_MORPHAZOID = Creature(
    "Ravening Morphazoid",
    While(haunted(), gets(POISON, SKIRMISH)),
    FightOrReap(Draw(1).then(Discard(a(HAND_CARD)))),
    power=4,
    traits="shapeshifter",
)
SANDWYRM = Creature("Sandwyrm", Fight(ShuffleIn(THIS)), power=16, traits="beast", aember=2)
DE_ESCALATION = Action("De-escalation", Play(Destroy(each(CREATURE)).then(OPPONENT.does(Archive(Top(3))))))
ESTATE_SALE = Action(
    "Estate Sale", Play(Purge(a(Kind(("action", "artifact", "upgrade")).in_(DISCARD))).if_you_do(Gain(2)))
)
HISTORIAN_LI_DARKIN = Creature(
    "Historian Li-Darkin", Reap(EACH_PLAYER.does(ToHand(Top(1, DISCARD)))), power=4, traits="philosopher getrookya"
)
HOAXPITALITY = Action("Hoaxpitality", Play(MatchPower(a(FRIENDLY_CREATURE), a(ENEMY_CREATURE))), aember=1)
INCARNATION_POD = Artifact(
    "Incarnation Pod",
    Act(ToDeck(a(IN_ANY_DISCARD), bottom=True)),
    Scrap(Purge(Top(holder=EACH_PLAYER, bottom=True))),
    traits="item",
    aember=1,
)
IRON_HEIDY = Creature(
    "Iron Heidy", While(haunted(), Gives(together(THIS, each(NEIGHBOR)), Armor(2))), power=5, traits="human"
)
LEGERDEMAIN = Action(
    "Legerdemain",
    Play(ToHand(a(CREATURE.where(DAMAGED))).if_you_do(ITS_CONTROLLER.does(Gain(1)))),
    aember=1,
    enhance=(DRAW_ICON, DISCARD_ICON, DISCARD_ICON),
)
RUMOR_SOWER = Creature(
    "Rumor-sower",
    Reap(OPPONENT.does(Discard(Top())).then(Stun(a(ENEMY_CREATURE.where(Sharing("house", THAT_CARD)))))),
    power=4,
    traits="politician getrookya",
)
SECURITY_DETAIL = Action("Security Detail", Play(Capture(1, by=WithNeighbors(a(FRIENDLY_CREATURE)))), aember=1)
SIPHONAPTERIAN = Creature(
    "Siphonapterian",
    While(haunted(), gets(TAUNT)),
    Destroyed(If(is_active(OPPONENT), Gain(2))),
    power=6,
    traits="knight human insect",
)
TUTOR_BIN_RILLO = Creature(
    "Tutor Bin-Rillo",
    Play(Discard(up_to(3, HAND_CARD)).then(OPPONENT.does(Draw(1)))),
    Scrap(EACH_PLAYER.does(Draw(1))),
    power=4,
    traits="getrookya",
)
