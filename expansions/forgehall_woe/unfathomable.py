"""House Unfathomable."""

from forgehall_dt.lines import FlankCreature
from forgehall_dt.piles import ToDeckInRandomOrder
from forgehall_keyforge.words import *

from .exchanges import outpost
from .picks import OF_ANOTHER_HOUSE
from .piles import RevealUntilContent
from .tokens import FRIENDLY_TOKEN, MAKE_TOKEN, TOKEN_CREATURE, MakeTokens, MakeTokensOf, Token, token_then_archive_if

_CULTIST = FRIENDLY_CREATURE.where(Named("Cultist"))

BRACKISH_SHORELINE = Artifact(
    "Brackish Shoreline", After(fights(CREATURE), ThisTurn(Cannot(readies_in_step(IT)))), traits="location", aember=1
)
PLUNDER = Action("Plunder", Play(RevealUntilContent(CARD.in_(HAND, OPPONENT)).then(May(Discard(THAT_CARD)))), aember=1)
SIBYL_WAIMARE = Creature(
    "Sibyl Waimare",
    at_start_of_turn(
        OPPONENT, OPPONENT.does(Discard(Top()).then(Exhaust(each(CREATURE.where(Sharing("house", THAT_CARD))))))
    ),
    power=5,
    traits="aquan",
)
WEAK_LINK = Upgrade("Weak Link", host_gets(While(Is(THIS, EXHAUSTED), KeysCost(6, YOU))), aember=1)
AZURE_BASIN_OUTPOST = Artifact(
    "Azure Basin Outpost", outpost(Exhaust(several(3, ENEMY_CREATURE))), traits="location", aember=1
)
_OVER_SIX = Count(HAND_CARD).more_than(6)
CATCH_AND_RELEASE = Action(
    "Catch and Release",
    Play(
        ToHand(each(CREATURE)).then(EACH_PLAYER.does(Repeat(If(_OVER_SIX, Discard(Random(HAND_CARD))))), GainChains(2))
    ),
)
ABYSSAL_SIGHT = Action(
    "Abyssal Sight",
    Play(Destroy(a(FRIENDLY_CREATURE)).if_you_do(Look(hand_of(OPPONENT)).then(Discard(a(CARD.in_(HAND, OPPONENT)))))),
    aember=1,
)
BRYOZOARCH = Creature(
    "Bryozoarch",
    Instead(Happening(events.RESOLVES_PLAY, OPPONENT, ACTION_CARD), Destroy(FlankCreature("left"))),
    power=6,
    traits="aquan",
)
EXTREMATODE_INFECTION = Upgrade(
    "Extrematode Infection",
    at_start_of_turn(
        YOU,
        RemoveCounters(1, kind="hatch").then(
            If(counters_on(THIS, "hatch").exactly(0), Destroy(HOST).then(MakeTokens(3)))
        ),
    ),
    Play(AddCounters(3, kind="hatch")),
    aember=1,
)
GILTSPINE_SCHOOL = Creature(
    "Giltspine School", Cannot(readies_in_step(TOKEN_CREATURE)), Play(MakeTokens(3)), power=1, armor=5, traits="aquan"
)
HYPOXIA = Action("Hypoxia", Play(Destroy(each(TOKEN_CREATURE))), aember=1)
OFFERING_TO_KILIGOG = Artifact(
    "Offering to Kiligog",
    Omni(Destroy(a(FRIENDLY_CREATURE)).if_you_do(PutUnder(a(CREATURE.in_(DISCARD))))),
    Omni(MakeTokensOf(Under())),
    traits="power",
)
PRIMORDIAL_VAULT = Artifact(
    "Primordial Vault",
    at_start_of_turn(YOU, MakeTokens(named="Cultist")),
    Act(
        Destroy(several(4, _CULTIST)).if_you_do(Search(CARD.where(Named("Tangaika")).in_((DECK, DISCARD)), ToHand(IT)))
    ),
    traits="location",
)
TANGAIKA = Creature(
    "Tangaika",
    splash_attack(5),
    PlayOnlyIf(Count(_CULTIST).at_least(4)),
    Fight(Gain(1)),
    power=25,
    traits="beast",
    aember=2,
)
DRAGNET = Action(
    "Dragnet",
    Play(Choose(a(CREATURE)).then(ToHand(together(IT, each(CREATURE.next_to(IT).where(Sharing("house", IT))))))),
    aember=1,
)
KELPING_HANDS = Artifact(
    "Kelping Hands",
    Omni(Destroy(THIS).then(ThisTurn(Gives(each(FRIENDLY_CREATURE), POISON)))),
    traits="power",
    aember=1,
)
PHYSALOHA = Creature(
    "Physaloha",
    Cannot(readies_in_step(CREATURE.where(DAMAGED))),
    power=4,
    armor=1,
    traits="aquan",
    enhance=(DAMAGE_ICON, DAMAGE_ICON),
)
SOLEFT = Creature("Soleft", Destroyed(Destroy(FlankCreature("left", OPPONENT))), power=3, traits="aquan")
STIR_CRAZY = Action("Stir-Crazy", Play(Capture(1, by=each(CREATURE.where(READY)))), aember=1)
TIMOTI_THE_DAMMED = Creature(
    "Timoti the Dammed",
    While(any_exists(FRIENDLY_TOKEN), Cannot(forges(OPPONENT))),
    Play(MAKE_TOKEN),
    power=4,
    traits="aquan",
)
WATCH_YOUR_STEP = Action(
    "Watch Your Step",
    Play(
        ChooseHouse(OPPONENT).then(
            OpponentsNextTurn(
                After(
                    chooses(OPPONENT), If(Not(HouseIsActive(CHOSEN_HOUSE)), YOU.does(MakeTokens(2).then(Ready(THEM))))
                )
            )
        )
    ),
    aember=1,
)
YANTHI_GHOSTFIN = Creature(
    "Yanthi Ghostfin",
    ELUSIVE,
    Reap(Purge(a(CREATURE.in_(DISCARD, A_PLAYER))).if_you_do(MAKE_TOKEN)),
    power=3,
    traits="aquan",
)
ADULT_SWIM = Action("Adult Swim", Play(ToDeckInRandomOrder(each(CREATURE.where(power_at_most(3))))), aember=1)
BEFUDDLE = Action(
    "Befuddle",
    Play(ChooseHouse(OPPONENT).then(OpponentsNextTurn(Cannot(plays(OPPONENT, CARD.where(OF_ANOTHER_HOUSE)))))),
    aember=1,
)
COVETOUS_HEMA = Creature(
    "Covetous Hema", While(Is(THIS, Non(FLANK)), gets(ELUSIVE)), Play(Capture(3)), power=3, traits="aquan"
)
CRUSHING_DEEP = Action("Crushing Deep", Play(OpponentsNextTurn(KeysCost(keys_of(OPPONENT).times(3)))), aember=1)
FATHOM_REAVER = Creature(
    "Fathom Reaver",
    While(any_exists(FRIENDLY_TOKEN), HandSize(-1, OPPONENT)),
    Play(MAKE_TOKEN),
    power=4,
    traits="aquan",
)
INITIATION = Action("Initiation", token_then_archive_if(Count(HAND_CARD).at_most(3)))
KAMALANI = Creature("Kamalani", Destroyed(MakeTokens(2)), power=4, traits="aquan")
KELPMINDER = Creature("Kelpminder", power=5, traits="aquan", enhance=(CAPTURE_ICON, DRAW_ICON, DRAW_ICON))
SKULLBACK_CRAB = Creature("Skullback Crab", POISON, Act(Steal(1)), power=1, traits="beast")
SUNK_COST = Action(
    "Sunk Cost",
    Play(
        ChooseHouse().then(
            OPPONENT.does(Discard(Random(HAND_CARD))), If(Is(THAT_CARD, OfHouse(THAT_HOUSE)), MAKE_TOKEN)
        )
    ),
)
TOXICUDA_VENOM = Upgrade("Toxicuda Venom", host_gets(POISON), aember=1)
CULTIST = Token("Cultist", Act(Destroy(THIS).if_you_do(Ward(a(FRIENDLY_CREATURE)))), power=2, traits="cultist aquan")
FLOUNDERIGHT = Creature("Flounderight", Destroyed(Destroy(FlankCreature("right", OPPONENT))), power=3, traits="aquan")
FISH = Token("Fish", Destroyed(Deal(2, to=MostPowerful(ENEMY_CREATURE))), power=2, traits="beast")
PRIEST = Token("Priest", Act(Exhaust(a(ENEMY_CREATURE))), power=2, traits="aquan")
RAIDER = Token("Raider", While(is_active(YOU), gets(POISON)), power=1, traits="aquan")
