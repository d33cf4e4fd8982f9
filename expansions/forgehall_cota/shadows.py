"""House Shadows."""

from forgehall_keyforge.words import *

from . import SET
from .words import OF_YOUR_HOUSES, CallOffFight, TakesDamageFor

__getattr__ = SET.reprints(__name__)

BAIT_AND_SWITCH = Action("Bait and Switch", Play(ForEach(2, If(OPPONENT_IS_RICHER, Steal(1)))))
BOOBY_TRAP = Action("Booby Trap", Play(Deal(4, to=a(CREATURE.where(Non(FLANK))), splash=2)), aember=1)
FINISHING_BLOW = Action("Finishing Blow", Play(Destroy(a(CREATURE.where(DAMAGED))).if_you_do(Steal(1))), aember=1)
GHOSTLY_HAND = Action("Ghostly Hand", Play(If(aember_of(OPPONENT).exactly(1), Steal(1))), aember=2)
HIDDEN_STASH = Action("Hidden Stash", Play(Archive(a(HAND_CARD))), aember=1)
IMPERIAL_TRAITOR = Action(
    "Imperial Traitor",
    Play(Look(hand_of(OPPONENT)).then(May(Purge(a(CARD.of(SANCTUM).in_(HAND, OPPONENT)))))),
    aember=1,
)
KEY_OF_DARKNESS = Action("Key of Darkness", Play(If(aember_of(OPPONENT).exactly(0), Forge(2), otherwise=Forge(6))))
LIGHTS_OUT = Action("Lights Out", Play(ToHand(several(2, ENEMY_CREATURE))), aember=1)
MIASMA = Action("Miasma", Play(OpponentsNextTurn(Skips(OPPONENT, events.FORGE_STEP))), aember=1)
NERVE_BLAST = Action("Nerve Blast", Play(Steal(1).if_you_do(Deal(2, to=a(CREATURE)))))
ONE_LAST_JOB = Action(
    "One Last Job",
    Play(Purge(each(FRIENDLY_CREATURE.of(SHADOWS))).then(Steal(Count(CREATURE.this_way("purged"))))),
    aember=1,
)
OUBLIETTE = Action("Oubliette", Play(Purge(a(CREATURE.where(power_at_most(3))))))
PAWN_SACRIFICE = Action(
    "Pawn Sacrifice", Play(Destroy(a(FRIENDLY_CREATURE)).if_you_do(Deal(3, to=several(2, CREATURE)))), aember=1
)
POISON_WAVE = Action("Poison Wave", Play(Deal(2, to=each(CREATURE))), aember=1)
RELENTLESS_WHISPERS = Action("Relentless Whispers", Play(Deal(2, to=a(CREATURE)).if_it_destroys(Steal(1))), aember=1)
ROUTINE_JOB = Action("Routine Job", Play(Steal(1).then(Steal(Count(DISCARDED_CARD.where(Named("Routine Job")))))))
TOO_MUCH_TO_PROTECT = Action("Too Much to Protect", Play(Steal(aember_of(OPPONENT).beyond(6))), aember=1)
TREASURE_MAP = Action(
    "Treasure Map",
    Play(If(Times(plays(YOU, CARD.other())).exactly(0), Gain(3)).then(ThisTurn(Cannot(plays(YOU))))),
    aember=1,
)
CUSTOMS_OFFICE = Artifact("Customs Office", Toll(plays(OPPONENT, ARTIFACT), 1), traits="location")
EVASION_SIGIL = Artifact(
    "Evasion Sigil",
    After(
        attacks(CREATURE),
        Discard(Top(holder=ITS_CONTROLLER)).then(If(Is(THAT_CARD, OfHouse(ACTIVE_HOUSE)), CallOffFight())),
    ),
    traits="power",
    aember=1,
)
LONGFUSED_MINES = Artifact(
    "Longfused Mines",
    Omni(Destroy(THIS).then(Deal(3, to=each(ENEMY_CREATURE.where(Non(FLANK)))))),
    traits="weapon",
    aember=1,
)
MASTERPLAN = Artifact(
    "Masterplan",
    Play(PutUnder(a(HAND_CARD))),
    Omni(PlayCard(a(CARD.among(Under()))).then(Destroy(THIS))),
    traits="item",
    aember=1,
)
SAFE_PLACE = Artifact("Safe Place", HoldsKeyAember(), Act(MoveAember(1, YOU, to=THIS)), traits="location", aember=1)
SEEKER_NEEDLE = Artifact("Seeker Needle", Act(Deal(1, to=a(CREATURE)).if_it_destroys(Gain(1))), traits="weapon")
SKELETON_KEY = Artifact("Skeleton Key", Act(Capture(1, by=a(FRIENDLY_CREATURE))), traits="item")
SPECIAL_DELIVERY = Artifact(
    "Special Delivery",
    Omni(Destroy(THIS).then(Deal(3, to=a(CREATURE.where(FLANK))).if_it_destroys(Purge(IT)))),
    traits="item",
    aember=1,
)
SPEED_SIGIL = Artifact(
    "Speed Sigil",
    While(Times(plays(A_PLAYER, CREATURE)).exactly(0), Enters("ready", CREATURE, played=True)),
    traits="power",
    aember=1,
)
SUBTLE_MAUL = Artifact("Subtle Maul", Act(OPPONENT.does(Discard(Random(HAND_CARD)))), traits="weapon")
THE_STING = Artifact(
    "The Sting",
    Skips(YOU, events.FORGE_STEP),
    Instead(Happening(events.PAYS_FOR_KEY, OPPONENT), Gain(THAT_MUCH)),
    Act(Destroy(THIS)),
    traits="vehicle",
    aember=1,
)
BAD_PENNY = Creature("Bad Penny", Destroyed(ToHand(THIS)), power=1, traits="human thief")
BULLETEYE = Creature("Bulleteye", ELUSIVE, Reap(Destroy(a(CREATURE.where(FLANK)))), power=2, traits="elf thief")
CARLO_PHANTOM = Creature(
    "Carlo Phantom", ELUSIVE, SKIRMISH, After(plays(YOU, ARTIFACT), Steal(1)), power=1, traits="elf thief"
)
DEIPNO_SPYMASTER = Creature(
    "Deipno Spymaster",
    ELUSIVE,
    Omni(Choose(a(FRIENDLY_CREATURE)).then(ThisTurn(MayUse(THAT_CREATURE)))),
    power=1,
    traits="thief elf",
)
FAYGIN = Creature(
    "Faygin",
    ELUSIVE,
    Reap(ToHand(a(Either(CREATURE.where(Named("Urchin"), IN_PLAY), DISCARDED_CARD.where(Named("Urchin")))))),
    power=3,
    traits="human thief",
)
MACIS_ASP = Creature("Macis Asp", SKIRMISH, POISON, power=3, traits="beast")
MACK_THE_KNIFE = Creature(
    "Mack the Knife",
    ELUSIVE,
    VERSATILE,
    Act(Deal(1, to=a(CREATURE)).if_it_destroys(Gain(1))),
    power=3,
    traits="elf thief",
)
MAGDA_THE_RAT = Creature(
    "Magda the Rat",
    ELUSIVE,
    Play(Steal(2).then(WhileInPlay(After(leaves_play(THIS), OPPONENT.does(Steal(2)))))),
    power=4,
    traits="elf thief",
)
MOONCURSER = Creature("Mooncurser", SKIRMISH, POISON, Fight(Steal(1)), power=1, traits="thief elf")
NEXUS = Creature("Nexus", ELUSIVE, Reap(Use(a(ENEMY_ARTIFACT))), power=3, traits="cyborg thief")
NODDY_THE_THIEF = Creature("Noddy the Thief", ELUSIVE, Act(Steal(1)), power=2, traits="elf thief")
OLD_BRUNO = Creature("Old Bruno", ELUSIVE, Play(Capture(3)), power=3, traits="elf thief")
DODGER = Creature("Dodger", Fight(Steal(1)), power=5, traits="elf thief")
SELWYN_THE_FENCE = Creature(
    "Selwyn the Fence", FightOrReap(MoveAember(1, a(FRIENDLY_CARD))), power=3, traits="elf thief"
)
SHADOW_SELF = Creature(
    "Shadow Self", DEALS_NO_FIGHT_DAMAGE, TakesDamageFor(NEIGHBOR.non("specter")), power=9, traits="specter"
)
SILVERTOOTH = Creature("Silvertooth", Enters("ready"), power=2, traits="elf thief")
SMILING_RUTH = Creature(
    "Smiling Ruth",
    ELUSIVE,
    Reap(If(Times(forges(YOU)).at_least(1), TakeControl(a(ENEMY_CREATURE.where(FLANK))))),
    power=1,
    traits="elf thief",
)
SNEKLIFTER = Creature(
    "Sneklifter",
    Play(TakeControl(a(ENEMY_ARTIFACT)).then(If(Is(IT, Non(OF_YOUR_HOUSES)), while_yours(BelongsTo(SHADOWS))))),
    power=2,
    traits="elf thief",
)
UMBRA = Creature("Umbra", SKIRMISH, Fight(Steal(1)), power=2, traits="elf thief")
URCHIN = Creature("Urchin", ELUSIVE, Play(Steal(1)), power=1, traits="thief elf")
DUSKRUNNER = Upgrade("Duskrunner", host_gets(Reap(Steal(1))))
RING_OF_INVISIBILITY = Upgrade("Ring of Invisibility", host_gets(ELUSIVE, SKIRMISH), aember=1)
SILENT_DAGGER = Upgrade("Silent Dagger", host_gets(Reap(Deal(4, to=a(CREATURE.where(FLANK))))), aember=1)
