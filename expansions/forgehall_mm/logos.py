"""House Logos."""

from forgehall_keyforge.words import *
from forgehall_wc.forms import AsCreature

from .boons import LikenessOf
from .hybrids import hybrids_of
from .icons import REPEAT_NEXT_ICONS, WITH_BONUS_ICON, resolves_icon
from .mutants import FRIENDLY_MUTANT, MUTANT, NON_MUTANT
from .piles import FaceUpIfArchived, PickUp, WhileInPile

_HAS_EVEN_AEMBER = PlayerIs(OPPONENT, "have an even amount of Æmber", lambda scene, player: player.aember % 2 == 0)
_HAS_ODD_AEMBER = PlayerIs(OPPONENT, "have an odd amount of Æmber", lambda scene, player: player.aember % 2 == 1)

CYBER_CLONE = Creature(
    "Cyber-Clone",
    Play(Purge(a(CREATURE.other())).if_you_do(WhileInPlay(gets(LikenessOf(THAT_CREATURE))))),
    power=1,
    traits="mutant",
)
EVEN_IVAN = Creature("Even Ivan", Act(If(_HAS_EVEN_AEMBER, Steal(1))), power=4, traits="mutant scientist")
ODD_CLAWDE = Creature("Odd Clawde", Act(If(_HAS_ODD_AEMBER, Steal(1))), power=5, traits="mutant scientist")
ANIMATOR = Artifact(
    "Animator",
    Act(Choose(a(ARTIFACT)).then(ThisTurn(Gives(IT, (AsCreature(3), BelongsTo(ACTIVE_HOUSE)))))),
    traits="item",
)

_DISCARD_LOGOS = May(Discard(a(CARD.of(LOGOS).in_((HAND, ARCHIVES)))))
HYBRIDS = hybrids_of(LOGOS)
AUTO_ENCODER = Artifact("Auto-Encoder", After(discards_from_hand(YOU), Archive(Top())), traits="item")
BOT_BOOKTON = Creature("Bot Bookton", Reap(PlayCard(Top())), power=4, traits="mutant scientist")
DIAMETRIC_CHARGE = Action("Diametric Charge", Play(Deal(1, to=a(CREATURE), splash=2)), aember=1)
ECLECTIC_INQUIRY = Action("Eclectic Inquiry", Play(Archive(Top(2))), aember=1)
INFOMORPH = Creature("Infomorph", power=4, traits="mutant", enhance=(DRAW_ICON,) * 2)
LETHOLOGICA = Action("Lethologica", Play(DiscardUntil(CARD.of(LOGOS)).if_you_do(ToHand(IT))), aember=1)
MUNCHLING = Creature("Munchling", SKIRMISH, Fight(_DISCARD_LOGOS.if_you_do(Gain(1))), power=3, traits="mutant")
OPPOSITION_RESEARCH = Action(
    "Opposition Research", Play(OpponentsNextTurn(Cannot(reaps(ENEMY_CREATURE)))), enhance=(DAMAGE_ICON,)
)
Q_MECHS = Creature("Q-Mechs", Play(Draw(1)), Destroyed(Archive(THIS)), power=1, traits="robot")
TITAN_ENGINEER = Creature(
    "Titan Engineer", While(Is(THIS, Non(FLANK)), KeysCost(1)), power=6, traits="cyborg scientist"
)
CAUSAL_LOOP = Action("Causal Loop", Play(Archive(a(HAND_CARD)).then(Archive(THIS))))
CHRONUS = Creature(
    "Chronus",
    After(resolves_icon(YOU, DRAW_ICON), May(Archive(a(HAND_CARD)))),
    power=3,
    traits="mutant",
    enhance=(DRAW_ICON,) * 2,
)
FISSION_BLOOM = Artifact("Fission Bloom", Act(REPEAT_NEXT_ICONS), traits="power", enhance=(DRAW_ICON,))
FORGE_COMPILER = Artifact(
    "Forge Compiler", After(forges(OPPONENT), Destroy(THIS).then(Ward(each(FRIENDLY_CREATURE)))), traits="item"
)
KRRRZZZAAAP = Action("Krrrzzzaaap!!!", Play(Destroy(each(NON_MUTANT)).then(GainChains(1))))
MUTAGENIC_SERUM = Artifact(
    "Mutagenic Serum", Omni(Destroy(THIS).then(ThisTurn(MayUse(FRIENDLY_MUTANT)))), traits="item", aember=1
)
NOVU_DYNAMO = Creature(
    "Novu Dynamo",
    at_start_of_turn(YOU, _DISCARD_LOGOS.if_you_do(Gain(1), otherwise=Destroy(THIS))),
    power=8,
    armor=2,
    traits="robot",
)
PROFESSOR_TERATO = Creature("Professor Terato", Gives(each(MUTANT), Reap(Draw(1))), power=4, traits="mutant scientist")
_ADAPT = one_of(*[ThisTurn(gets(boon)) for boon in (Armor(2), assault(2), Fight(Steal(1)))])
ADAPTOID = Creature(
    "Adaptoid",
    After(plays(YOU, CARD.where(WITH_BONUS_ICON)), _ADAPT),
    power=4,
    traits="mutant",
    enhance=(CAPTURE_ICON, DAMAGE_ICON, DRAW_ICON),
)
AUTO_VAC_5150 = Artifact(
    "Auto-Vac 5150",
    Act(May(Discard(a(ARCHIVED_CARD))).if_you_do(OpponentsNextTurn(KeysCost(3)), otherwise=Archive(a(HAND_CARD)))),
    traits="item",
)
LIBRARY_CARD = Artifact("Library Card", Act(Purge(THIS).if_you_do(ThisTurn(After(plays(YOU), Draw(1))))), traits="item")
MIND_OVER_MATTER = Action("Mind Over Matter", Play(Archive(each(CREATURE), merely_put=True)))
THE_ARCHIVIST = Creature(
    "The Archivist",
    WhileInPile(ARCHIVES, FaceUpIfArchived()),
    WhileInPile(ARCHIVES, Instead(Happening(events.TAKES_ARCHIVES, YOU), PickUp(any_number(ARCHIVED_CARD)))),
    power=3,
    traits="cyborg",
)
ULTRA_GRAVITRON = Gigantic(
    "Ultra Gravitron",
    Play(Archive(Top(5))),
    FightOrReap(Discard(a(ARCHIVED_CARD)).if_you_do(Purge(a(CREATURE)).then(ResolveIcons(IT)))),
    power=10,
    armor=3,
    traits="robot",
)
