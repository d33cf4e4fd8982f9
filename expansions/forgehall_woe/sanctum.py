"""House Sanctum."""

from forgehall_keyforge.words import *
from forgehall_wc.lines import MoveInLine

from .exchanges import outpost
from .lines import THE_OUTNUMBERED, MayEnterAnywhereReady, NeighborsShareDamage
from .tokens import FRIENDLY_TOKEN, MAKE_TOKEN, MakeTokens, Token, token_then_archive_if

THE_PROMISED_BLADE = Artifact(
    "The Promised Blade",
    at_start_of_turn(EACH_PLAYER, TakeControl(THIS, THE_OUTNUMBERED)),
    Omni(Capture(1, by=a(FRIENDLY_CREATURE))),
    traits="weapon",
    aember=1,
)
LIGHTBRINGER_OUTPOST = Artifact(
    "Lightbringer Outpost", outpost(Capture(3, by=a(FRIENDLY_CREATURE))), traits="location", aember=1
)
OUTFLANK = Action("Outflank", Play(Capture(2, by=each(CREATURE.of(SANCTUM).where(FLANK)))), aember=1)
CLERIC = Token("Cleric", After(enters_play(THIS), Capture(1)), power=1, traits="human")
BATARIEL_OF_THE_GREY = Creature(
    "Batariel of the Grey", Reap(Ready(each(CREATURE.where(Named("Disciple"))))), power=3, armor=2, traits="human monk"
)
FRIENDSHIP = Upgrade("Friendship", NeighborsShareDamage(HOST), aember=1)
HALO_OF_ENLIGHTENMENT = Upgrade(
    "Halo of Enlightenment",
    host_gets(While(any_exists(FRIENDLY_TOKEN), Cannot(attacks(CREATURE, THIS)))),
    Play(MAKE_TOKEN),
)
HEAVY_SUBSIDIES = Artifact("Heavy Subsidies", KeysCost(6), Gives(each(CREATURE), Reap(Gain(1))), traits="law")
RENEWED_LIFE = Action("Renewed Life", Play(Heal(ALL, a(CREATURE)).then(MakeTokens(SoMuch("damage healed")))), aember=1)
SARIEL_THE_STEADFAST = Creature(
    "Sariel the Steadfast",
    While(is_active(OPPONENT), Cannot(Happening(events.IS_EXHAUSTED, card=FRIENDLY_CREATURE))),
    power=5,
    armor=2,
    traits="knight spirit",
)
ZEPHON_THE_OPULENT = Creature(
    "Zephon the Opulent",
    While(Count(FRIENDLY_TOKEN).at_most(1), Cannot(is_used(THIS))),
    Play(MakeTokens(2)),
    Reap(Gain(2)),
    power=2,
    traits="human",
)
GREY_ABBESS = Creature(
    "Grey Abbess", Gives(each(FRIENDLY_TOKEN), Armor(1)), Play(MAKE_TOKEN), power=3, armor=1, traits="human monk"
)
HYMN_TO_DUMA = Artifact(
    "Hymn to Duma",
    Gives(each(FRIENDLY_CREATURE), Omni(Destroy(THIS).then(Capture(2, by=a(FRIENDLY_CREATURE))))),
    traits="power",
)
KATERINA_THE_SUMMONER = Creature(
    "Katerina the Summoner", PlayOrReap(Capture(1)), Destroyed(MakeTokens(aember_on(THIS))), power=4, traits="human"
)
MARTYR_OF_THE_VAULT = Creature(
    "Martyr of the Vault",
    Destroyed(If(aember_of(OPPONENT).at_least(7), Lose(aember_of(OPPONENT).beyond(5), OPPONENT))),
    power=4,
    armor=1,
    traits="knight human",
)
SQUIRE_RECRUITMENT = Action("Squire Recruitment", Play(MakeTokens(Count(FRIENDLY_CREATURE.of("knight")))), aember=1)
ABSOLVE = Action(
    "Absolve", Play(Heal(1, each(CREATURE)).then(Capture(1, by=each(CREATURE.this_way("healed"))))), aember=1
)
BATTLEFIELD_EVANGELIST = Creature("Battlefield Evangelist", Fight(MAKE_TOKEN), power=3, armor=2, traits="knight human")
CELESTIAL_GORM = Artifact(
    "Celestial Gorm", Omni(Destroy(THIS).then(ToHand(each(ARTIFACT.other())))), traits="item", aember=1
)
COLONEL_MARIANA = Creature(
    "Colonel Mariana",
    Play(Capture(1, by=each(FRIENDLY_CREATURE.of("knight")))),
    power=5,
    armor=1,
    traits="spirit knight",
)
KASSIEL_THE_BENEVOLENT = Creature(
    "Kassiel the Benevolent", power=2, armor=2, traits="knight human", enhance=(AEMBER_ICON, CAPTURE_ICON, CAPTURE_ICON)
)
KNIGHTAPULT = Artifact(
    "Knightapult", Act(ThisTurn(MayEnterAnywhereReady(FRIENDLY_CREATURE), once=True)), traits="weapon"
)
MEMBERSHIP_DRIVE = Action("Membership Drive", Play(MAKE_TOKEN.then(Gain(Count(FRIENDLY_TOKEN)))))
MUSTER = Action("Muster", token_then_archive_if(OPPONENT_IS_RICHER))
OSTENTATIOUS_MOUNT = Upgrade("Ostentatious Mount", host_gets(TAUNT), Play(MoveInLine(HOST)), aember=1)
PANDULF_THE_PROVOKER = Creature(
    "Pandulf the Provoker", TAUNT, Play(Enrage(a(ENEMY_CREATURE))), power=4, armor=2, traits="knight human"
)
REQUEST_DONATIONS = Action("Request Donations", Play(MAKE_TOKEN.then(Capture(2, by=IT))))
RETRIBUTION = Action("Retribution", Play(If(OPPONENT_HAS_MORE_CREATURES, Destroy(a(ENEMY_CREATURE)))), aember=1)
REVERED_MONK = Creature("Revered Monk", gets(Armor(Count(NEIGHBOR.of(SANCTUM)).times(2))), power=4, traits="human monk")
DISCIPLE = Token(
    "Disciple", gets(Power(Count(NEIGHBOR.of("monk"))), Armor(Count(NEIGHBOR.of("monk")))), power=1, traits="human monk"
)
DEFENDER = Token("Defender", power=2, armor=1, traits="knight human")
SQUIRE = Token("Squire", TAUNT, power=2, traits="human")
