"""House Logos."""

from forgehall_keyforge.words import *

from .amounts import SHARDS
from .piles import UNDER_THIS, StillInDeck
from .qualities import InLineWith

_ITS_TRAITS = Variety("trait", IT)
_WEAKEST = CREATURE.where(Whose(Is(ITSELF, least_powerful(CREATURE)), "has the lowest power"))
_STRONGEST = CREATURE.where(Whose(Is(ITSELF, MostPowerful(CREATURE)), "has the highest power"))

PROJECT_ZYX = Creature(
    "Project Z.Y.X.", FightOrReap(May(PlayCard(a(ARCHIVED_CARD)))), power=5, armor=1, traits="mutant cyborg"
)
REDACTED = Artifact(
    "[REDACTED]",
    After(chooses(YOU, LOGOS), Exalt(THIS).then(If(aember_on(THIS).at_least(4), Destroy(THIS).then(Forge(free=True))))),
    traits="[redacted]",
    id="[redacted]",
)
DIRECTOR_OF_ZYX = Creature(
    "Director of Z.Y.X.", ELUSIVE, at_start_of_turn(YOU, Archive(Top())), power=3, traits="cyborg scientist"
)
CUTTHROAT_RESEARCH = Action("Cutthroat Research", Play(If(aember_of(OPPONENT).at_least(8), Steal(2))), aember=1)
ZYX_RESEARCHER = Creature(
    "Z.Y.X. Researcher", Play(one_of(Archive(Top()), Archive(Top(1, DISCARD)))), power=2, traits="scientist human"
)
ARCHIMEDES = Creature(
    "Archimedes", ELUSIVE, Gives(each(NEIGHBOR), Destroyed(Archive(THIS))), power=2, traits="cyborg beast"
)
BINATE_RUPTURE = Action("Binate Rupture", ALPHA, Play(EACH_PLAYER.does(Gain(aember_of(YOU)))))
EYEGOR = Creature(
    "Eyegor",
    Play(Look(Top(3)).then(Choose(THEM), ToHand(a(StillInDeck("them"))), Discard(StillInDeck("the others")))),
    power=2,
    traits="cyborg",
)
HELPER_BOT = Creature("Helper Bot", Play(ThisTurn(MayPlay(CARD.non(LOGOS), times=1))), power=1, traits="robot")
HEXPION = Creature("Hexpion", Destroyed(Archive(THIS).then(Archive(Top()))), power=2, traits="ai")
PIP_PIP = Creature("Pip Pip", After(reaps(ENEMY_CREATURE), Stun(IT)), power=2, traits="human scientist")
POKE = Action("Poke", Play(Deal(1, to=a(ENEMY_CREATURE)).if_it_destroys(Draw(1))), aember=1)
PROFESSOR_SUTTERKIN = Creature(
    "Professor Sutterkin", Reap(Draw(Count(FRIENDLY_CREATURE.of(LOGOS)))), power=2, traits="human scientist"
)
STANDARDIZED_TESTING = Action("Standardized Testing", Play(Destroy(together(each(_WEAKEST), each(_STRONGEST)))))
TITAN_LIBRARIAN = Creature(
    "Titan Librarian",
    at_end_of_turn(YOU, If(Is(THIS, Non(FLANK)), Archive(a(HAND_CARD)))),
    power=4,
    traits="cyborg scientist",
)
BACKUP_COPY = Upgrade("Backup Copy", host_gets(Destroyed(ToDeck(THIS))), aember=1)
EUREKA = Action("Eureka!", ALPHA, Play(Gain(2).then(Archive(Random(HAND_CARD, 2)))), aember=1)
FILA_THE_RESEARCHER = Creature(
    "Fila the Researcher", ELUSIVE, After(plays(A_PLAYER, NEIGHBOR), Draw(1)), power=1, traits="human scientist"
)
JARGOGLE = Creature(
    "Jargogle",
    ELUSIVE,
    Play(PutUnder(a(HAND_CARD))),
    Destroyed(If(is_active(YOU), PlayCard(a(UNDER_THIS)), otherwise=Archive(Random(UNDER_THIS)))),
    power=2,
    traits="beast mutant",
)
MEMORY_CHIP = Artifact("Memory Chip", After(chooses(YOU, LOGOS), Archive(a(HAND_CARD))), traits="item")
QUANTUM_FINGERTRAP = Artifact(
    "Quantum Fingertrap",
    Act(Choose(a(CREATURE)).then(SwapWith(a(CREATURE.where(InLineWith(IT))), CHOSEN_CREATURE))),
    traits="item",
    aember=1,
)
SEISMO_ENTANGLER = Artifact(
    "Seismo-entangler",
    Act(ChooseHouse().then(OpponentsNextTurn(Cannot(reaps(CREATURE.of(THAT_HOUSE)))))),
    traits="item",
)
ENTROPIC_SWIRL = Action(
    "Entropic Swirl", Play(Choose(a(CREATURE)).then(Gain(_ITS_TRAITS), Deal(_ITS_TRAITS.times(2), to=IT)))
)
FETCHDRONES = Artifact(
    "Fetchdrones",
    Act(
        Discard(Top(2)).then(ForEach(Count(CARD.of(LOGOS).this_way("discarded")), Capture(2, by=a(FRIENDLY_CREATURE))))
    ),
    traits="item",
)
MASTER_THE_THEORY = Action(
    "Master the Theory",
    Play(If(none_exists(FRIENDLY_CREATURE), ForEach(Count(ENEMY_CREATURE), May(Archive(a(HAND_CARD)))))),
    aember=1,
)
SCIENTIFICAL_HACK = Artifact(
    "Scientifical Hack", Omni(Destroy(THIS).then(ThisTurn(MayUse(FRIENDLY_ARTIFACT)))), traits="equation", aember=1
)
SHARD_OF_KNOWLEDGE = Artifact("Shard of Knowledge", Act(Draw(SHARDS)), traits="item shard")
THE_CURATOR = Creature("The Curator", Enters("ready", FRIENDLY_ARTIFACT), power=3, traits="human scientist")
