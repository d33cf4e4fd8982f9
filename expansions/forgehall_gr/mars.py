"""House Mars."""

from forgehall_aoa.piles import UNDER_THIS
from forgehall_keyforge.words import *

from .damage import SHRINK_IT
from .turns import curse

_CAPTOR = Chosen("the same creature")
_WARP = DiscardUntil(CREATURE).if_you_do(PutIntoPlay(IT).then(Destroy(a(CREATURE.next_to(THAT_CREATURE)))))
PSYCHIC_HAZE = Artifact(
    "Psychic Haze",
    Cannot(attacks(CREATURE.where(ENRAGED), FRIENDLY_CREATURE.of(MARS))),
    Act(Enrage(each(ENEMY_CREATURE))),
    traits="power",
)
THE_BODY_SNATCHERS = Action(
    "The Body Snatchers",
    Play(ThisTurn(Gives(each(ENEMY_CREATURE), DestroyedInstead(Heal(ALL).then(TakeControl(THIS, OPPONENT)))))),
)
URXYM_THE_DIPLOMAT = Creature(
    "Urxym the “Diplomat”",
    ELUSIVE,
    Reap(Lose(ALL).then(ForEach(SoMuch("Æmber lost"), Destroy(a(ENEMY_CREATURE.non(MARS)))))),
    power=2,
    traits="martian politician",
)
THE_RED_DEATH = Creature(
    "The Red Death",
    While(Not(haunted()), Cannot(readies(THIS))),
    Fight(Gain(1).then(Draw(1))),
    power=12,
    traits="beast",
    enhance=(DAMAGE_ICON, DISCARD_ICON, DISCARD_ICON),
)
ABERRANT_WARP_EVENT = Action("Aberrant Warp Event", Play(_WARP.then(OPPONENT.does(_WARP))))
CURSE_OF_DISAPPEARANCES = curse("Curse of Disappearances", Archive(a(FRIENDLY_CREATURE), OPPONENT))
ELITE_DISRUPTZORD = Creature(
    "Elite Disruptzord", Cannot(plays(A_PLAYER, CREATURE.where(stronger_than(THIS)))), power=6, traits="robot"
)
ILXID_AVENGER = Creature(
    "Ilxid Avenger",
    PlayOrFight(AddCounters(Count(DISCARDED_CARD.of(MARS)))),
    Scrap(ForEach(Count(DISCARDED_CARD.of(MARS)), AddCounters(1, a(FRIENDLY_CREATURE)))),
    power=3,
    traits="martian soldier",
)
PLAN_10 = Artifact(
    "Plan 10",
    at_end_of_turn(EACH_PLAYER, ToHand(a(UNDER_THIS)).then(If(none_exists(UNDER_THIS), Destroy(THIS)))),
    Play(PutUnder(each(CREATURE.non(MARS)), face_up=True)),
    traits="plan",
)
CROP_CIRCLES = Action(
    "Crop Circles",
    Play(
        Capture(1, by=a(CREATURE.non(MARS)).called(_CAPTOR), own_side=True).then(
            Purge(any_number(ARCHIVED_CARD)), Capture(SoMuch("card purged"), by=_CAPTOR, own_side=True)
        )
    ),
    aember=1,
)
GLIMMERSPORE = Action("Glimmerspore", Play(Archive(a(ARTIFACT), YOU)))
LOYALTY_IMPLANTS = Artifact(
    "Loyalty Implants", Omni(Destroy(THIS).then(ThisTurn(MayUse(FRIENDLY_CREATURE.of(MARS))))), traits="item"
)
NAMELESS_HORROR = Creature(
    "Nameless Horror", POISON, While(haunted(), gets(ELUSIVE, SKIRMISH)), power=2, traits="alien"
)
OVERCLOCKED_SHOCK_COLLAR = Upgrade(
    "Overclocked Shock Collar",
    host_gets(Reap(Stun(WithNeighbors(THIS)))),
    Scrap(Unstun(each(CREATURE.of(MARS)))),
    aember=1,
)
WAR_OF_THE_WORLDS = Action(
    "War of the Worlds", Play(Destroy(each(CREATURE.non(MARS))).then(Deal(2, to=each(CREATURE.of(MARS)))))
)
XYP_THE_IMPLANTER = Creature(
    "Xyp the Implanter",
    ELUSIVE,
    Reap(TakeControl(a(ENEMY_CREATURE)).then(Destroy(a(FRIENDLY_CREATURE)))),
    power=3,
    traits="scientist martian",
)
YIPYAX_ABDUCTOR = Creature("Yipyax Abductor", PlayOrFight(Archive(a(UPGRADE), YOU)), power=4, traits="martian")
ABDUCT_O_MATIC = Creature(
    "Abduct-o-Matic",
    Fight(If(haunted(), Capture(2))),
    Scrap(Capture(2, by=least_powerful(FRIENDLY_CREATURE))),
    power=4,
    armor=2,
    traits="robot",
)
BRASH_GRABBER = Creature(
    "Brash Grabber",
    While(Not(haunted()), Enters("enraged")),
    Omni(MoveAember(1, a(ENEMY_CREATURE))),
    power=3,
    traits="scientist martian",
)
DISTANT_VOID_PROBER = Creature(
    "Distant Void Prober",
    Reap(If(haunted(), OpponentsNextTurn(KeysCost(3, OPPONENT)))),
    Scrap(Capture(1, by=a(ENEMY_CREATURE), own_side=True)),
    power=4,
    traits="scientist martian",
)
DONT_BELIEVE_YOUR_EYES = Action(
    "Don’t Believe Your Eyes",
    Play(If(haunted(), Capture(2, by=a(CREATURE), own_side=True), otherwise=Capture(1, by=a(CREATURE)))),
)
DR_XYLOXXZLPHREX = Creature(
    "Dr. Xyloxxzlphrex",
    ELUSIVE,
    Reap(Choose(a(CREATURE.of(MARS).in_(DISCARD))).then(PlayCard(IT).if_you_do(Ready(IT)))),
    power=2,
    traits="scientist martian",
)
PHLOXEM_SPEWER = Creature(
    "Phloxem Spewer",
    splash_attack(2),
    Gives(each(NEIGHBOR.of(MARS)), splash_attack(2)),
    power=2,
    traits="soldier martian",
)
PLAGUE_WIND = Action("Plague Wind", Play(ThisTurn(Gives(each(CREATURE.non(MARS)), Power(-3)))))
SHRINK_RAY_TECHNICIAN = Creature(
    "Shrink-ray Technician",
    Reap(Choose(a(ENEMY_CREATURE)).then(ThisTurn(Gives(IT, Power(-2))))),
    Scrap(Choose(MostPowerful(ENEMY_CREATURE)).then(SHRINK_IT)),
    power=3,
    traits="scientist martian mutant",
)
TARGET_YYNXZDYL = Creature(
    "Target Yynxzdyl", Play(Archive(a(DISCARDED_CARD))), Reap(Archive(THIS)), power=2, traits="soldier martian"
)
TERRIBLE_TEAMMATES = Action(
    "Terrible Teammates", Play(May(Discard(a(HAND_CARD.non(MARS))))), aember=1, enhance=(DRAW_ICON, DISCARD_ICON)
)
UFO = Action("U.F.O.", Play(DiscardUntil(CARD.of(MARS)).if_you_do(ToHand(IT))), aember=1)
