"""House Untamed."""

from forgehall_keyforge.model import Ability
from forgehall_keyforge.words import *

from .hybrids import hybrids_of
from .icons import REPEAT_NEXT_ICONS
from .mutants import FRIENDLY_MUTANT, MUTANT
from .piles import DISCARDED_OF_EACH_TYPE, PutIntoPlayReady

VAULTS_BLESSING = Action(
    "Vault’s Blessing", Play(EACH_PLAYER.does(Gain(Count(FRIENDLY_CREATURE.of("mutant"))))), aember=1
)
CHONKERS = Creature(
    "Chonkers", SKIRMISH, after_a_kill(AddCounters(counters_on(THIS))), Play(AddCounters(1)), power=1, traits="mutant"
)

_RICH = aember_of(YOU).at_least(4)
_FIRST = Chosen("the first creature")
_SECOND = Chosen("the second creature")


def _mutation(name: str, boon: Ability) -> Action:
    mutate = Choose(a(CREATURE)).then(UntilYourNextTurn(Gives(IT, (boon, Trait("mutant")))))
    return Action(f"Mutation of {name}", Play(mutate), aember=1)


MUTATIONS = (_mutation("Cunning", ELUSIVE), _mutation("Fury", assault(3)), _mutation("Instinct", SKIRMISH))
HYBRIDS = hybrids_of(UNTAMED)
CEPHALOIST = Creature("Cephaloist", While(_RICH, Cannot(steals(OPPONENT))), power=4, traits="mutant")
DARK_FAERIE = Creature("Dark Faerie", SKIRMISH, Fight(Gain(2)), power=2, traits="mutant")
FANDANGLE = Creature(
    "Fandangle", While(_RICH, Enters("ready", FRIENDLY_CREATURE.non(UNTAMED))), power=3, traits="mutant witch"
)
FLOOMF = Creature("Floomf", SKIRMISH, Fight(AddCounters(2, a(CREATURE.of("beast")))), power=3, traits="cat beast")
GLORIANAS_ATTENDANT = Creature("Gloriana’s Attendant", power=1, traits="mutant", enhance=(AEMBER_ICON,) * 2)
KEYFROG = Creature("Keyfrog", Destroyed(Forge()), power=2, traits="beast")
PISMIRE = Creature(
    "Pismire",
    While(Count(FRIENDLY_MUTANT).more_than(Count(ENEMY_CREATURE.of("mutant"))), KeysCost(2, OPPONENT)),
    power=4,
    traits="mutant",
)
RAPID_EVOLUTION = Action("Rapid Evolution", Play(AddCounters(aember_of(YOU), a(CREATURE))), aember=1)
RECLAIMED_BY_NATURE = Action("Reclaimed by Nature", Play(Purge(a(ARTIFACT)).then(ResolveIcons(IT))), aember=1)
_RECOVER = ToHand(a(CREATURE.in_(DISCARD)))
RESURGENCE = Action("Resurgence", Play(_RECOVER.then(If(Is(IT, MUTANT), _RECOVER))), enhance=(DRAW_ICON,))
_SPARE = Choose(together(MostPowerful(ENEMY_CREATURE), least_powerful(FRIENDLY_CREATURE)))
SAVAGE_CLASH = Action("Savage Clash", Play(_SPARE.then(Destroy(each(CREATURE.other(NOTED))))))
COMMUNE = Action("Commune", OMEGA, Play(Lose(ALL).then(Gain(4))))
DARK_HARBINGER = Creature(
    "Dark Harbinger", After(plays(YOU, ACTION_CARD.of(UNTAMED)), Ready(THIS)), power=4, traits="mutant witch"
)
GROWTH_SURGE = Action(
    "Growth Surge",
    Play(
        AddCounters(3, a(CREATURE.where(FLANK)).called(_FIRST)).then(
            AddCounters(2, a(CREATURE.next_to(_FIRST)).called(_SECOND)),
            AddCounters(1, each(CREATURE.next_to(_SECOND).other(_FIRST))),
        )
    ),
    aember=1,
)
LUMILU = Creature("Lumilu", Reap(Gain(Count(FRIENDLY_CREATURE.other().of("beast")))), power=4, traits="cat beast")
MUSHROOM_WITH_A_VIEW = Artifact(
    "Mushroom with a View", Omni(Heal(1, each(FRIENDLY_CREATURE))), traits="location", aember=1
)
TRIMBLE = Creature("Trimble", Gives(each(MUTANT), SKIRMISH), power=3, traits="mutant")
WILD_BOUNTY = Action("Wild Bounty", Play(REPEAT_NEXT_ICONS), enhance=(AEMBER_ICON,) * 2)
_UNLEASH = EACH_PLAYER.does(Reveal(each(HAND_CARD))).then(PutIntoPlayReady(each(CREATURE.in_(HAND, EACH_PLAYER))))
AEMBERLUTION = Action("Æmberlution", OMEGA, Play(Destroy(each(CREATURE)).then(_UNLEASH)))
BLOSSOM_DRAKE = Creature(
    "Blossom Drake", gets(Power(Count(ARTIFACT))), Gives(each(ARTIFACT), Blank()), power=4, traits="dragon"
)
DARK_QUEEN_GLORIANA = Creature(
    "Dark Queen Gloriana",
    Play(ToHand(a(FRIENDLY_CREATURE.non(UNTAMED)))),
    power=3,
    traits="mutant",
    enhance=(AEMBER_ICON,) * 2,
)
EUNOIA = Creature("Eunoia", after_a_kill(Gain(1).then(Heal(2))), power=6, traits="cat beast")
LOOK_WHAT_I_FOUND = Action("Look What I Found!", OMEGA, Play(ToHand(DISCARDED_OF_EACH_TYPE)))
MERCY_MALKIN_QUEEN = Creature(
    "Mercy, Malkin Queen",
    SKIRMISH,
    After(enters_play(FRIENDLY_CREATURE.of("cat")), Ward(IT)),
    Fight(Ready(a(FRIENDLY_CREATURE.of("beast")))),
    power=3,
    traits="human witch",
)
_RAMPAGE = Deal(3, to=a(CREATURE)).then(Steal(1), Destroy(a(ENEMY_ARTIFACT)))
NIFFLE_KONG = Gigantic(
    "Niffle Kong",
    Play(Search(CREATURE.of("niffle").in_((DECK, DISCARD)), ToHand(THEM), ALL)),
    FightOrReap(May(Destroy(a(FRIENDLY_CREATURE.of("niffle")))).if_you_do(_RAMPAGE)),
    power=12,
    armor=2,
    traits="mutant niffle",
)
