"""House Untamed."""

from forgehall_keyforge.words import *

from . import SET
from .prophecy import Fate

__getattr__ = SET.reprints(__name__)

CLADOGENESIS = Action(
    "Cladogenesis",
    Play(
        EACH_PLAYER.does(
            Reveal(each(HAND_CARD)).then(Discard(Top()), Discard(each(HAND_CARD.where(Sharing("house", THAT_CARD)))))
        ).then(EACH_PLAYER.does(Refill()))
    ),
    aember=1,
)
CLONAL_WITCH = Creature(
    "Clonal Witch",
    ELUSIVE,
    Reap(
        ChooseHouse().then(
            Destroy(each(CREATURE.of(THAT_HOUSE))), Gain(Count(CREATURE.this_way("destroyed"))), ToDeck(THIS)
        )
    ),
    power=2,
    traits="witch",
)
DROSERA_RELIC = Artifact(
    "Drosera Relic",
    Act(Destroy(least_powerful(FRIENDLY_CREATURE)).if_you_do(Steal(2))),
    Fate(Destroy(least_powerful(FRIENDLY_CREATURE)).if_you_do(Pay(2))),
    traits="item",
)
NECTARCYTE = Creature(
    "Nectarcyte",
    FightOrReap(AddCounters(3).then(MoveCounters(THIS, to=a(FRIENDLY_CREATURE.other()), any_number=True))),
    power=5,
    traits="beast",
)
PENANCE_OF_BALANCE = Action(
    "Penance of Balance",
    Play(
        NoteAmount(Count(ENEMY_CREATURE).beyond(aember_of(OPPONENT))).then(
            one_of(Destroy(several(THAT_MUCH, ENEMY_CREATURE)), Lose(THAT_MUCH, OPPONENT))
        )
    ),
    aember=1,
)
UNTRUMS_SERENITY = Action(
    "Untrum’s Serenity",
    OMEGA,
    Play(
        Destroy(each(CREATURE_OR_ARTIFACT)).then(
            EACH_PLAYER.does(Discard(each(ARCHIVED_CARD)).then(Discard(each(HAND_CARD)))), EACH_PLAYER.does(Refill())
        )
    ),
)
BREAK_OF_DAWN = Action(
    "Break of Dawn", Play(Discard(Top(3)).then(ToHand(each(CARD.of(UNTAMED).this_way("discarded"))))), aember=1
)
CRYSTALLINE_HARVEST = Action(
    "Crystalline Harvest",
    Play(ThisTurn(After(plays(YOU, ACTION_CARD), Gain(1)))),
    Fate(ThisTurn(After(plays(YOU, ACTION_CARD), Lose(1)))),
)
ENVIOUS_VENOMITE = Creature(
    "Envious Venomite",
    SKIRMISH,
    While(OPPONENT_IS_RICHER, gets(POISON)),
    Fate(ThisTurn(Gives(each(ENEMY_CREATURE), POISON))),
    power=4,
    traits="beast",
)
LAMBENT_MYCELIUM = Creature(
    "Lambent Mycelium",
    After(enters_play(CREATURE.other()), AddCounters(2)),
    Fate(ThisTurn(Gives(MostPowerful(ENEMY_CREATURE, ALL), TAUNT))),
    power=2,
    traits="fungus",
)
LITHOMANCY = Artifact(
    "Lithomancy", Act(Reveal(Top()).then(If(Is(IT, OfHouse(ACTIVE_HOUSE)), Discard(IT).then(Gain(2))))), traits="power"
)
_TOP_CARD = Chosen("the discarded card")
RESONANT_ORB = Creature(
    "Resonant Orb",
    Reap(
        Repeat(
            Discard(Top().called(_TOP_CARD)).then(
                If(Is(IT, CREATURE), Destroy(a(ENEMY_CREATURE)).then(PutIntoPlay(_TOP_CARD)))
            ),
            Is(IT, IN_PLAY),
            once=True,
        )
    ),
    power=2,
    traits="spirit",
)
CHONK_EVERMORE = Action(
    "Chonk Evermore",
    Play(May(AddCounters(1, several(2, CREATURE))).then(AddCounters(counters_on(ITSELF), each(CREATURE)))),
    Fate(AddCounters(2, each(ENEMY_CREATURE))),
    aember=1,
)
CONSULT_THE_BONES = Action(
    "Consult the Bones",
    Play(
        EACH_PLAYER.does(Discard(Top())).then(
            OneAtATime(CARD.this_way("discarded"), ResolveIcons(IT), order_matters=True)
        )
    ),
)
FLARIE = Creature("Flarie", at_start_of_turn(YOU, Gain(1)), power=1, traits="faerie")
FOG_MURMOOK = Creature("Fog Murmook", While(Is(THIS, Non(FLANK)), KeysCost(-1)), power=3, traits="beast")
MOGG = Creature(
    "Mogg",
    Play(Deal(4, to=each(CREATURE.where(power_at_least(5))))),
    Fate(Stun(each(FRIENDLY_CREATURE.where(power_at_least(5))))),
    power=4,
    traits="beast",
)
PRINCE_BUFO = Creature(
    "Prince Bufo", Fate(OPPONENT.does(Forge())), power=1, traits="beast", enhance=(AEMBER_ICON, DRAW_ICON)
)
RAT_PIXIE = Creature("Rat Pixie", PlayOrReap(If(aember_of(YOU).at_most(4), Gain(1))), power=2, traits="faerie")
VIVID_FAERIE = Creature(
    "Vivid Faerie", Reap(Gain(Count(NEIGHBOR.of(UNTAMED)))), power=2, traits="faerie recruiter", enhance=(HOUSE_ICON,)
)
WINDROW_COMPOSTING = Action(
    "Windrow Composting",
    Play(ShuffleIn(a(DISCARDED_CARD))),
    Fate(ShuffleIn(each(CARD.in_(DISCARD, EACH_PLAYER)))),
    aember=1,
)
