"""House Logos."""

from forgehall_keyforge.words import *

from . import SET
from .words import OneForEach

__getattr__ = SET.reprints(__name__)

BOUNCING_DEATHQUARK = Action(
    "Bouncing Deathquark",
    Play(
        Repeat(
            Destroy(together(a(ENEMY_CREATURE), a(FRIENDLY_CREATURE))),
            any_exists(ENEMY_CREATURE).and_(any_exists(FRIENDLY_CREATURE)),
            optional=True,
        )
    ),
)
DIMENSION_DOOR = Action("Dimension Door", Play(ThisTurn(Instead(gains_by_reaping(YOU), Steal(THAT_MUCH)))))
EFFERVESCENT_PRINCIPLE = Action(
    "Effervescent Principle", Play(EACH_PLAYER.does(Lose(aember_of(YOU).share(2))).then(GainChains(1)))
)
FOGGIFY = Action("Foggify", Play(OpponentsNextTurn(Cannot(fights(ENEMY_CREATURE)))), aember=1)
HELP_FROM_FUTURE_SELF = Action(
    "Help from Future Self",
    Play(
        Search(CARD.where(Named("Timetraveller")).in_((DECK, DISCARD)), ToHand(IT)).then(
            ShuffleIn(each(DISCARDED_CARD))
        )
    ),
    aember=1,
)
INTERDIMENSIONAL_GRAFT = Action(
    "Interdimensional Graft", Play(OpponentsNextTurn(After(forges(OPPONENT), OPPONENT.does(Pay(ALL))))), aember=1
)
KNOWLEDGE_IS_POWER = Action("Knowledge is Power", Play(one_of(Archive(a(HAND_CARD)), Gain(Count(ARCHIVED_CARD)))))
LABWORK = Action("Labwork", Play(Archive(a(HAND_CARD))), aember=1)
LIBRARY_ACCESS = Action("Library Access", Play(ThisTurn(After(plays(YOU, CARD.other()), Draw(1))).then(Purge(THIS))))
NEURO_SYPHON = Action("Neuro Syphon", Play(If(OPPONENT_IS_RICHER, Steal(1).then(Draw(1)))), aember=1)
PHASE_SHIFT = Action("Phase Shift", Play(ThisTurn(MayPlay(CARD.non(LOGOS), times=1))))
_FIRST = Chosen("the first creature")
_SECOND = Chosen("the second creature")
POSITRON_BOLT = Action(
    "Positron Bolt",
    Play(
        Choose(a(CREATURE.where(FLANK)).called(_FIRST)).then(
            Deal(3, to=_FIRST).along_with(
                Deal(2, to=a(CREATURE.next_to(_FIRST)).called(_SECOND)),
                Deal(1, to=each(CREATURE.next_to(_SECOND).other(_FIRST))),
            )
        )
    ),
    aember=1,
)
RANDOM_ACCESS_ARCHIVES = Action("Random Access Archives", Play(Archive(Top())), aember=1)
REMOTE_ACCESS = Action("Remote Access", Play(Use(a(ENEMY_ARTIFACT))), aember=1)
REVERSE_TIME = Action("Reverse Time", Play(SwapPiles()), aember=1)
SCRAMBLER_STORM = Action("Scrambler Storm", Play(OpponentsNextTurn(Cannot(plays(OPPONENT, ACTION_CARD)))), aember=1)
SLOPPY_LABWORK = Action("Sloppy Labwork", Play(Archive(a(HAND_CARD)).then(Discard(a(HAND_CARD)))), aember=1)
TWIN_BOLT_EMISSION = Action("Twin Bolt Emission", Play(Deal(2, to=several(2, CREATURE))), aember=1)
WILD_WORMHOLE = Action("Wild Wormhole", Play(PlayCard(Top())), aember=1)
ANOMALY_EXPLOITER = Artifact("Anomaly Exploiter", Act(Destroy(a(CREATURE.where(DAMAGED)))), traits="item")
CHAOS_PORTAL = Artifact(
    "Chaos Portal",
    Act(ChooseHouse().then(Reveal(Top()), If(Is(IT, OfHouse(THAT_HOUSE)), PlayCard(IT)))),
    traits="location",
)
CRAZY_KILLING_MACHINE = Artifact(
    "Crazy Killing Machine",
    Act(
        Discard(Top(holder=EACH_PLAYER)).then(
            Destroy(OneForEach(CARD.this_way("discarded"), CREATURE_OR_ARTIFACT.where(Sharing("house", THAT_CARD)))),
            If(Count(CARD.this_way("destroyed")).at_most(1), Destroy(THIS)),
        )
    ),
    traits="weapon",
)
LIBRARY_OF_BABBLE = Artifact("Library of Babble", Act(Draw(1)), traits="location")
MOBIUS_SCROLL = Artifact("Mobius Scroll", Act(Archive(THIS).then(Archive(up_to(2, HAND_CARD)))), traits="item")
POCKET_UNIVERSE = Artifact("Pocket Universe", HoldsKeyAember(), Act(MoveAember(1, YOU, to=THIS)), traits="item")
SPANGLER_BOX = Artifact(
    "Spangler Box",
    Act(
        Choose(a(CREATURE)).then(
            Purge(IT).if_you_do(
                TakeControl(THIS, OPPONENT).then(
                    WhileInPlay(After(leaves_play(THIS), PutIntoPlay(CHOSEN_CREATURE, controller=None)))
                )
            )
        )
    ),
    traits="item",
)
SPECTRAL_TUNNELER = Artifact(
    "Spectral Tunneler",
    Act(Choose(a(CREATURE)).then(ThisTurn(Gives(IT, (COUNTS_AS_FLANK, Reap(Draw(1))))))),
    traits="item",
    aember=1,
)
STRANGE_GIZMO = Artifact(
    "Strange Gizmo", After(forges(YOU), Destroy(each(CREATURE_OR_ARTIFACT))), traits="item", aember=1
)
THE_HOWLING_PIT = Artifact("The Howling Pit", HandSize(1, EACH_PLAYER), traits="location", aember=1)
BATDRONE = Creature("Batdrone", SKIRMISH, Fight(Steal(1)), power=2, traits="robot")
BRAIN_EATER = Creature(
    "Brain Eater", After(is_destroyed(CREATURE, fighting=THIS), Draw(1)), power=6, traits="cyborg beast"
)
DEXTRE = Creature("Dextre", Play(Capture(1)), Destroyed(ToDeck(THIS)), power=3, traits="human scientist")
DOC_BOOKTON = Creature("Doc Bookton", Reap(Draw(1)), power=5, traits="human scientist")
DR_ESCOTERA = Creature("Dr. Escotera", Play(Gain(keys_of(OPPONENT))), power=4, traits="cyborg scientist")
DYSANIA = Creature(
    "Dysania",
    Play(OPPONENT.does(Discard(each(ARCHIVED_CARD))).then(Gain(Count(CARD.this_way("discarded"))))),
    power=4,
    traits="mutant",
)
GANYMEDE_ARCHIVIST = Creature("Ganymede Archivist", Reap(Archive(a(HAND_CARD))), power=3, traits="human scientist")
HARLAND_MINDLOCK = Creature(
    "Harland Mindlock",
    Play(TakeControl(a(ENEMY_CREATURE.where(FLANK)), while_here=True)),
    power=1,
    traits="cyborg scientist",
)
QUIXO_THE_ADVENTURER = Creature("Quixo the “Adventurer”", SKIRMISH, Fight(Draw(1)), power=3, traits="human scientist")
MOTHER = Creature("Mother", HandSize(1), power=5, traits="robot scientist")
NEUTRON_SHARK = Creature(
    "Neutron Shark",
    PlayFightOrReap(
        Repeat(
            Destroy(together(a(ENEMY_CREATURE_OR_ARTIFACT), a(FRIENDLY_CREATURE_OR_ARTIFACT))).then(Discard(Top())),
            Is(THAT_CARD, CARD.non(LOGOS)),
        )
    ),
    power=1,
    traits="beast mutant",
)
NOVU_ARCHAEOLOGIST = Creature("Novu Archaeologist", Act(Archive(a(DISCARDED_CARD))), power=4, traits="cyborg scientist")
OZMO_MARTIANOLOGIST = Creature(
    "Ozmo, Martianologist",
    ELUSIVE,
    FightOrReap(whichever(Heal(3, a(CREATURE.of(MARS))), Stun(a(CREATURE.of(MARS))))),
    power=2,
    traits="human scientist",
)
PSYCHIC_BUG = Creature("Psychic Bug", PlayOrReap(Look(hand_of(OPPONENT))), power=2, traits="cyborg insect", aember=1)
REPLICATOR = Creature("Replicator", Reap(TriggerAbility(a(CREATURE.other()), events.REAPS)), power=2, traits="mutant")
RESEARCH_SMOKO = Creature("Research Smoko", Destroyed(Archive(Top())), power=2, traits="mutant")
SKIPPY_TIMEHOG = Creature("Skippy Timehog", Play(OpponentsNextTurn(Cannot(uses(OPPONENT)))), power=1, traits="mutant")
TIMETRAVELLER = Creature(
    "Timetraveller", Play(Draw(2)), Act(ShuffleIn(THIS)), power=2, traits="human scientist", aember=1
)
TITAN_MECHANIC = Creature("Titan Mechanic", While(Is(THIS, FLANK), KeysCost(-1)), power=6, traits="cyborg scientist")
VESPILON_THEORIST = Creature(
    "Vespilon Theorist",
    ELUSIVE,
    Reap(
        ChooseHouse().then(
            Reveal(Top()), If(Is(IT, OfHouse(THAT_HOUSE)), Archive(IT).then(Gain(1)), otherwise=Discard(IT))
        )
    ),
    power=2,
    traits="cyborg scientist",
)
VEYLAN_ANALYST = Creature("Veylan Analyst", After(uses(YOU, ARTIFACT), Gain(1)), power=2, traits="cyborg scientist")
EXPERIMENTAL_THERAPY = Upgrade("Experimental Therapy", host_gets(VERSATILE), Play(Stun(HOST).then(Exhaust(HOST))))
ROCKET_BOOTS = Upgrade("Rocket Boots", host_gets(FightOrReap(If(Times(is_used(THIS)).exactly(1), Ready(THIS)))))
TRANSPOSITION_SANDALS = Upgrade(
    "Transposition Sandals",
    host_gets(Act(SwapWith(a(FRIENDLY_CREATURE.other())).then(ThisTurn(MayUse(THAT_CREATURE))))),
    aember=1,
)
