"""House Brobnar."""

from forgehall_keyforge.words import *

from . import SET
from .words import FightBonus

__getattr__ = SET.reprints(__name__)

ANGER = Action("Anger", Play(ReadyAndFight(a(FRIENDLY_CREATURE))), aember=1)
BAREHANDED = Action("Barehanded", Play(ToDeck(each(ARTIFACT))), aember=1)
BLOOD_MONEY = Action("Blood Money", Play(Exalt(a(ENEMY_CREATURE), 2)))
BROTHERS_IN_BATTLE = Action(
    "Brothers in Battle",
    Play(ChooseHouse().then(ThisTurn(MayUse(FRIENDLY_CREATURE.of(THAT_HOUSE), to_fight=True)))),
    aember=1,
)
BURN_THE_STOCKPILE = Action("Burn the Stockpile", Play(If(aember_of(OPPONENT).at_least(7), Lose(4, OPPONENT))))
CHAMPIONS_CHALLENGE = Action(
    "Champion’s Challenge",
    Play(
        Choose(MostPowerful(ENEMY_CREATURE)).then(
            Destroy(each(ENEMY_CREATURE.other(CHOSEN_CREATURE))),
            Choose(MostPowerful(FRIENDLY_CREATURE)),
            Destroy(each(FRIENDLY_CREATURE.other(CHOSEN_CREATURE))),
            ReadyAndFight(a(FRIENDLY_CREATURE)),
        )
    ),
)
COWARDS_END = Action("Coward’s End", Play(Destroy(each(CREATURE.where(UNDAMAGED))).then(GainChains(3))))
FOLLOW_THE_LEADER = Action("Follow the Leader", Play(ThisTurn(MayUse(FRIENDLY_CREATURE, to_fight=True))))
LAVA_BALL = Action("Lava Ball", Play(Deal(4, to=a(CREATURE), splash=2)))
LOOT_THE_BODIES = Action("Loot the Bodies", Play(ThisTurn(After(is_destroyed(ENEMY_CREATURE), Gain(1)))))
TAKE_THAT_SMARTYPANTS = Action(
    "Take that, Smartypants", Play(If(Count(ENEMY_CARD.of(LOGOS)).at_least(3), Steal(2))), aember=1
)
PUNCH = Action("Punch", Play(Deal(3, to=a(CREATURE))), aember=1)
RELENTLESS_ASSAULT = Action("Relentless Assault", Play(OneAtATime(up_to(3, FRIENDLY_CREATURE), ReadyAndFight(IT))))
SMITH = Action("Smith", Play(If(YOU_HAVE_MORE_CREATURES, Gain(2))), aember=1)
SOUND_THE_HORNS = Action("Sound the Horns", Play(DiscardUntil(CREATURE.of(BROBNAR)).if_you_do(ToHand(IT))), aember=1)
TREMOR = Action("Tremor", Play(Stun(WithNeighbors(a(CREATURE)))))
UNGUARDED_CAMP = Action(
    "Unguarded Camp", Play(Capture(1, by=several(YOUR_EXTRA_CREATURES, FRIENDLY_CREATURE))), aember=1
)
WARSONG = Action("Warsong", Play(ThisTurn(After(fights(FRIENDLY_CREATURE), Gain(1)))))
AUTOCANNON = Artifact("Autocannon", After(enters_play(CREATURE), Deal(1, to=IT)), traits="weapon", aember=1)
BANNER_OF_BATTLE = Artifact("Banner of Battle", Gives(each(FRIENDLY_CREATURE), Power(1)), traits="item")
CANNON = Artifact("Cannon", Act(Deal(2, to=a(CREATURE))), traits="weapon")
GAUNTLET_OF_COMMAND = Artifact("Gauntlet of Command", Act(ReadyAndFight(a(FRIENDLY_CREATURE))), traits="item")
IRON_OBELISK = Artifact(
    "Iron Obelisk", KeysCost(Count(FRIENDLY_CREATURE.where(DAMAGED).of(BROBNAR)), OPPONENT), traits="location"
)
MIGHTY_JAVELIN = Artifact(
    "Mighty Javelin", Omni(Destroy(THIS).then(Deal(4, to=a(CREATURE)))), traits="weapon", aember=1
)
PILE_OF_SKULLS = Artifact(
    "Pile of Skulls",
    While(is_active(YOU), After(is_destroyed(ENEMY_CREATURE), Capture(1, by=a(FRIENDLY_CREATURE)))),
    traits="location",
)
SCREECHBOMB = Artifact("Screechbomb", Omni(Destroy(THIS).then(Lose(2, OPPONENT))), traits="weapon")
THE_WARCHEST = Artifact(
    "The Warchest", Act(Gain(Times(is_destroyed(ENEMY_CREATURE, fighting=CREATURE)))), traits="item"
)
BILGUM_AVALANCHE = Creature(
    "Bilgum Avalanche", After(forges(YOU), Deal(2, to=each(ENEMY_CREATURE))), power=5, traits="giant"
)
VALDR = Creature("Valdr", FightBonus(2, against=CREATURE.where(FLANK)), power=6, traits="giant")
BUMPSY = Creature("Bumpsy", Play(Lose(1, OPPONENT)), power=5, traits="giant")
EARTHSHAKER = Creature("Earthshaker", Play(Destroy(each(CREATURE.where(power_at_most(3))))), power=7, traits="giant")
FIRESPITTER = Creature("Firespitter", BeforeFight(Deal(1, to=each(ENEMY_CREATURE))), power=5, armor=1, traits="giant")
GANGER_CHIEFTAIN = Creature("Ganger Chieftain", Play(May(ReadyAndFight(a(NEIGHBOR)))), power=5, traits="giant")
GRENADE_SNIB = Creature("Grenade Snib", Destroyed(Lose(2, OPPONENT)), power=2, traits="goblin")
HEADHUNTER = Creature("Headhunter", Fight(Gain(1)), power=5, traits="giant")
HEBE_THE_HUGE = Creature(
    "Hebe the Huge", Play(Deal(2, to=each(CREATURE.other().where(UNDAMAGED)))), power=6, traits="giant knight"
)
KELIFI_DRAGON = Creature(
    "Kelifi Dragon",
    PlayOnlyIf(aember_of(YOU).at_least(7)),
    FightOrReap(Gain(1).then(Deal(5, to=a(CREATURE)))),
    power=12,
    traits="dragon",
)
KING_OF_THE_CRAG = Creature(
    "King of the Crag", Gives(each(ENEMY_CREATURE.of(BROBNAR)), Power(-2)), power=7, traits="giant"
)
KRUMP = Creature("Krump", after_a_kill(Lose(1, ITS_CONTROLLER)), power=6, traits="giant")
LOMIR_FLAMEFIST = Creature(
    "Lomir Flamefist", Play(If(aember_of(OPPONENT).at_least(7), Lose(2, OPPONENT))), power=5, traits="giant"
)
LOOTER_GOBLIN = Creature(
    "Looter Goblin", ELUSIVE, Reap(ThisTurn(After(is_destroyed(ENEMY_CREATURE), Gain(1)))), power=2, traits="goblin"
)
MUGWUMP = Creature("Mugwump", after_a_kill(Heal(ALL).then(AddCounters(1))), power=6, traits="giant")
PINGLE_WHO_ANNOYS = Creature(
    "Pingle Who Annoys", ELUSIVE, After(enters_play(ENEMY_CREATURE), Deal(1, to=IT)), power=2, traits="goblin"
)
ROCK_HURLING_GIANT = Creature(
    "Rock-Hurling Giant",
    While(is_active(YOU), After(discards_from_hand(YOU, CARD.of(BROBNAR)), May(Deal(4, to=a(CREATURE))))),
    power=6,
    traits="giant",
)
ROGUE_OGRE = Creature(
    "Rogue Ogre",
    at_end_of_turn(YOU, If(Times(plays(YOU)).exactly(1), Heal(2).then(Capture(1)))),
    power=6,
    traits="giant mutant",
)
SMAAASH = Creature("Smaaash", Play(Stun(a(CREATURE))), power=5, traits="giant")
TIRELESS_CROCAG = Creature(
    "Tireless Crocag",
    VERSATILE,
    Cannot(reaps(THIS)),
    While(none_exists(ENEMY_CREATURE), gets(IS_DESTROYED_AT_ONCE)),
    power=7,
    traits="giant",
)
TROLL = Creature("Troll", Reap(Heal(3)), power=8, traits="giant")
WARDRUMMER = Creature("Wardrummer", Play(ToHand(each(FRIENDLY_CREATURE.other().of(BROBNAR)))), power=3, traits="goblin")
BLOOD_OF_TITANS = Upgrade("Blood of Titans", host_gets(Power(5)), aember=1)
PHOENIX_HEART = Upgrade("Phoenix Heart", host_gets(Destroyed(ToHand(THIS).then(Deal(3, to=each(CREATURE))))))
YO_MAMA_MASTERY = Upgrade("Yo Mama Mastery", host_gets(TAUNT), Play(Heal(ALL, HOST)), aember=1)
