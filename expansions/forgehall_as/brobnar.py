"""House Brobnar."""

from forgehall_aoa.damage import damage_on
from forgehall_keyforge.words import *
from forgehall_wc.turns import ReapWith

from .arrivals import EntersWith

_DISCARDED = Chosen("the discarded creature")
BELCHER = Artifact(
    "Belcher",
    Act(
        DiscardUntil(CREATURE).if_you_do(
            Remember(IT, _DISCARDED).then(Deal(power_of(_DISCARDED), to=a(ENEMY_CREATURE)))
        )
    ),
    traits="weapon",
)
ERUPTION = Creature(
    "Eruption", VERSATILE, Play(ForEach(3, Exalt(THIS))), Fight(MoveAember(1, THIS)), power=8, armor=1, traits="ship"
)
GRAT_TATTUU = Creature(
    "Grat Tattuu",
    Gives(each(FRIENDLY_CREATURE.other().of(BROBNAR)), Power(2)),
    power=5,
    traits="giant",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
_AVIATION = ThisTurn(Gives(IT, Fight(ShuffleIn(a(ARTIFACT)))))
IMPROVISED_AVIATION = Action(
    "Improvised Aviation",
    Play(ThisTurn(EntersWith("ready", CREATURE, played=True, effect=_AVIATION), once=True)),
    aember=1,
)
ON_THE_MARK = Action("On the Mark", Play(MoveAember(ALL, a(FRIENDLY_CREATURE), to=a(ENEMY_CREATURE))))
BRUNX_AND_BONGLE = Creature(
    "Brunx and Bongle",
    Fight(If(Times(is_used(THIS)).exactly(1), May(Ready(THIS).then(ReapWith(THIS))))),
    power=7,
    traits="giant goblin",
)
CLAP_OF_THUNDER = Action(
    "Clap of Thunder", Play(Destroy(least_powerful(CREATURE)).then(Ready(MostPowerful(CREATURE)), Enrage(IT)))
)
CRUNCH = Creature(
    "Crunch", FightOrReap(Choose(a(NEIGHBOR)).then(AddCounters(power_of(CHOSEN_CREATURE)))), power=2, traits="goblin"
)
NAGOO_YANI = Creature(
    "Nagoo Yani",
    PlayOrFight(Deal(4, to=a(ENEMY_CREATURE))),
    Scrap(Deal(2, to=each(ENEMY_CREATURE.where(FLANK)))),
    power=3,
    traits="human",
)
NARPLET = Creature("Narplet", Gives(each(NEIGHBOR), VERSATILE), power=3, traits="giant")
STRENGTH_WITHIN = Upgrade(
    "Strength Within", host_gets(KeysCost(damage_on(), OPPONENT)), aember=1, enhance=(DAMAGE_ICON, DAMAGE_ICON)
)
BOSCH_THE_UNYIELDING = Creature("Bosch the Unyielding", TAUNT, Fight(Heal(ALL)), power=5, armor=1, traits="giant")
CIRRUS_MACE = Artifact(
    "Cirrus Mace",
    Act(AddCounters(2, a(CREATURE)).then(Deal(2, to=each(CREATURE.next_to(THAT_CREATURE))))),
    traits="weapon",
)
DB_GOBBER = Creature(
    "D.B. Gobber",
    Reap(Lose(1, OPPONENT)),
    Scrap(EACH_PLAYER.does(If(aember_of().at_least(7), Lose(2)))),
    power=3,
    traits="goblin",
)
DREADSTARR_THE_LONE = Creature(
    "Dreadstarr the Lone",
    While(none_exists(FRIENDLY_CREATURE.other().of(BROBNAR)), gets(VERSATILE)),
    Fight(Lose(1, OPPONENT)),
    power=5,
    traits="giant",
)
FANCY_DONAVON = Creature(
    "Fancy Donavon",
    Scrap(ReadyAndFight(a(FRIENDLY_CREATURE.non(BROBNAR)))),
    power=4,
    traits="goblin recruiter",
    enhance=(HOUSE_ICON,),
)
INCENSED = Action("Incensed", Play(ThisTurn(Gives(each(FRIENDLY_CREATURE), Fight(Gain(1))))), aember=1)
RAINCE_FURYHEART = Creature("Raince Furyheart", SKIRMISH, BeforeFight(Exalt(FOE)), power=3, traits="human")
RAISE_YOUR_GLASS = Action("Raise Your Glass", Play(ReadyAndUse(least_powerful(FRIENDLY_CREATURE))), aember=1)
TERRANCE_SUREFOOT = Creature(
    "Terrance Surefoot",
    ELUSIVE,
    After(reaps(ENEMY_CREATURE), MoveAember(1, THIS, SUPPLY)),
    PlayOrReap(Capture(1)),
    power=3,
    traits="goblin",
)
ARMORED_SPIKES = Upgrade("Armored Spikes", host_gets(Armor(2), hazardous(2)), aember=1)
BIGGER_GUNS_FOR_EVERYONE = Upgrade("Bigger Guns for Everyone", host_gets(Fight(Deal(5, to=a(CREATURE)))), aember=1)
