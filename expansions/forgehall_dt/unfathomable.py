"""House Unfathomable."""

from forgehall_keyforge.words import *

CORRODE = Action(
    "Corrode", Play(one_of(Destroy(a(ARTIFACT)), Destroy(a(UPGRADE)), Destroy(a(CREATURE.where(WITH_ARMOR))))), aember=1
)
DEEP_PRIEST_GLEBE = Creature(
    "Deep Priest Glebe", After(plays(YOU, CREATURE.of("aquan")), Exhaust(a(ENEMY_CREATURE))), power=5, traits="aquan"
)
FLASH_FREEZE = Action("Flash Freeze", Play(ThisTurn(After(plays(YOU, CARD.other()), Exhaust(a(CREATURE))))), aember=1)
THALASSOPHOBIA = Action("Thalassophobia", Play(Discard(Top(10, holder=OPPONENT))), aember=1)
THE_CHOSEN_ONE = Creature(
    "The Chosen One",
    Instead(Happening(events.READIES_CREATURES, OPPONENT), Deal(Count(ENEMY_CREATURE.where(EXHAUSTED)), to=THIS)),
    power=9,
    traits="aquan",
)
ALLUSIONS_OF_GRANDEUR = Action(
    "Allusions of Grandeur",
    Play(
        ChooseHouse(of=OPPONENT).then(
            OpponentsNextTurn(After(chooses(OPPONENT), If(Not(HouseIsActive(CHOSEN_HOUSE)), Gain(3))))
        )
    ),
    aember=1,
)
SPARKFIST = Creature("Sparkfist", SKIRMISH, Fight(Stun(FOE).then(Exhaust(FOE))), power=2, traits="aquan")
UNDER_PRESSURE = Upgrade("Under Pressure", Cannot(readies(HOST)), aember=1)
CALL_OF_THE_VOID = Action(
    "Call of the Void",
    Play(
        Choose(a(CREATURE)).then(
            If(Is(IT, EXHAUSTED), Destroy(IT).then(Lose(1, ITS_CONTROLLER)), otherwise=Exhaust(IT))
        )
    ),
    aember=1,
)
FRIGORIFIC_ROD = Artifact("Frigorific Rod", Act(Exhaust(a(CREATURE_OR_ARTIFACT))), traits="item", aember=1)
BUBBLES = Creature("“Bubbles”", Play(ToDeck(a(ENEMY_CREATURE))), power=5, traits="aquan")
