"""House Ekwidon."""

from forgehall_keyforge.words import *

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
