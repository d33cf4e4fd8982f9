"""House Saurian."""

from forgehall_keyforge.words import *

from .icons import MayResolveIconAs

DARK_CENTURION = Creature(
    "Dark Centurion",
    Act(MoveAember(1, a(CREATURE), to=SUPPLY).if_you_do(Ward(THAT_CREATURE))),
    power=5,
    traits="mutant soldier",
    enhance=(CAPTURE_ICON, CAPTURE_ICON),
)
CITIZEN_SHRIX = Creature("Citizen Shrix", PlayOrReap(Exalt(THIS).then(Steal(1))), power=3, traits="mutant")
PATRONAGE = Action(
    "Patronage",
    Play(
        Choose(a(CREATURE)).then(
            MoveAember(aember_on(IT).share(2, round_up=True), IT), MoveAember(ALL, IT, to=OPPONENT)
        )
    ),
)
SCYLLA = Creature("Scylla", Gives(each(ENEMY_CREATURE), Reap(Deal(4, to=THIS))), power=7, traits="beast")
DEFENSE_INITIATIVE = Action(
    "Defense Initiative", Play(Ward(a(CREATURE)).then(May(Exalt(IT)).if_you_do(Ward(Neighbors(IT)))))
)
CHARYBDIS = Creature("Charybdis", Gives(each(ENEMY_CREATURE), BeforeFight(Lose(1))), power=7, traits="beast")
AMPHORA_CAPTURA = Artifact(
    "Amphora Captura",
    MayResolveIconAs(None, (CAPTURE_ICON,)),
    traits="item",
    enhance=(AEMBER_ICON, AEMBER_ICON, DAMAGE_ICON, DAMAGE_ICON, DRAW_ICON, DRAW_ICON),
)
