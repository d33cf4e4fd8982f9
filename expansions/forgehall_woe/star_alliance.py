"""House Star Alliance."""

from forgehall_dt.boons import AlsoBelongsTo
from forgehall_keyforge.words import *

from .aember import SpendableAsAember
from .exchanges import outpost
from .forms import CopyOf
from .lines import BETWEEN_TWO_OTHER_HOUSES, BecomeCreature
from .picks import Varied
from .tokens import FRIENDLY_TOKEN, MAKE_TOKEN, TOKEN, MakeTokens, Token, TurnFaceUp, token_then_archive_if

SHAKEDOWN_SULLIVAN = Creature(
    "Shakedown Sullivan",
    Reap(
        Choose(a(CREATURE)).then(
            Discard(Top(holder=ITS_CONTROLLER)),
            If(
                Is(THAT_CARD, Sharing("house", CHOSEN_CREATURE)),
                controller_of(CHOSEN_CREATURE).does(Gain(1)),
                otherwise=Destroy(CHOSEN_CREATURE),
            ),
        )
    ),
    power=4,
    traits="human",
)
STRONGER_TOGETHER = Action(
    "Stronger Together", Play(Ready(each(CREATURE.of(STAR_ALLIANCE).where(BETWEEN_TWO_OTHER_HOUSES)))), aember=1
)
FUTURE_BOOSTER = Artifact(
    "Future Booster", Omni(Look(Top()).then(May(ToDeck(IT, bottom=True)))), traits="item", aember=1
)
TEMPORAL_PURGE = Action("Temporal Purge", Play(TurnFaceUp(each(CREATURE.where(TOKEN)))), aember=1)
CULTURAL_EXCHANGE = Action("Cultural Exchange", Play(OPPONENT.does(ToHand(each(ARCHIVED_CARD)))), aember=1)
MIRROR_SHELL = Upgrade(
    "Mirror Shell", host_gets(FightOrReap(ThisTurn(Gives(each(FRIENDLY_TOKEN), CopyOf(THIS))))), Play(MAKE_TOKEN)
)
NORBYNS_CAVERN = Artifact(
    "Norbyn’s Cavern", Gives(each(FRIENDLY_CREATURE.where(Named("Æmberling"))), (Power(3), SKIRMISH)), traits="location"
)
PUPGRADE = Creature(
    "Pupgrade", PlayableAsUpgrade(host_gets(Power(3), Destroyed(BecomeCreature(GIVER)))), power=3, traits="robot"
)
RECRUITING_STATION = Artifact(
    "Recruiting Station",
    Omni(ChooseHouse().then(Discard(Top()), If(Is(IT, OfHouse(THAT_HOUSE)), MAKE_TOKEN))),
    traits="location",
)
BADGE_OF_UNITY = Upgrade("Badge of Unity", host_gets(AlsoBelongsTo(STAR_ALLIANCE)))
CAMARADERIE = Action(
    "Camaraderie",
    Play(
        Exhaust(a(FRIENDLY_CREATURE.of(STAR_ALLIANCE))).if_you_do(
            Draw(Count(CREATURE.non(STAR_ALLIANCE).next_to(THAT_CREATURE)).times(2))
        )
    ),
    aember=1,
)
COLLECTOR_BOREN = Creature(
    "Collector Boren",
    After(Happening(events.GETS_UPGRADE, card=THIS), Ready(THIS)),
    Play(ToHand(a(UPGRADE.in_(DISCARD)))),
    power=3,
    traits="human",
)
FOF_TRANSPONDER = Upgrade(
    "FOF Transponder", host_gets(Destroyed(MAKE_TOKEN.then(MoveUpgrade(GIVER, to=THAT_CREATURE))))
)
GANYMEDE_OUTPOST = Artifact("Ganymede Outpost", outpost(Archive(several(2, HAND_CARD))), traits="location", aember=1)
GRUNT_WORK = Action("Grunt Work", Play(Look(Top(3)).then(ToDeck(THEM), MAKE_TOKEN)), aember=1)
QUINTRINO_WARP = Action(
    "Quintrino Warp",
    Play(
        Choose(together(a(FRIENDLY_CREATURE), a(ENEMY_CREATURE))).then(
            Destroy(together(THEM, each(CREATURE.where(Sharing("house", THEM))))), GainChains(1)
        )
    ),
)
SV3_LANDER = Artifact(
    "SV3 Lander", Play(MAKE_TOKEN), Omni(Destroy(THIS).then(ThisTurn(MayUse(FRIENDLY_TOKEN)))), traits="vehicle"
)
CPO_ZYTAR = Creature(
    "CPO Zytar", power=4, armor=1, traits="scientist proximan alien", enhance=(DAMAGE_ICON, DRAW_ICON, DRAW_ICON)
)
ECHO_REFLECTOR = Upgrade("Echo Reflector", host_gets(KeysCost(3, OPPONENT)), aember=1)
FRIENDLY_GUIDE = Creature(
    "Friendly Guide", ELUSIVE, After(uses(YOU, NEIGHBOR), May(Use(THIS))), power=3, traits="alien"
)
PHOTON_BLAST = Action(
    "Photon Blast",
    Play(Deal(2, to=a(CREATURE), splash=1).then(If(any_exists(CREATURE.this_way("destroyed")), MAKE_TOKEN))),
)
PYR_0 = Creature(
    "PYR*0", splash_attack(3), PlayableAsUpgrade(host_gets(splash_attack(3))), power=3, traits="robot", id="pyr*0"
)
RECORDED_HISTORY = Action(
    "Recorded History", Play(Reveal(Varied(HAND_CARD, 3, aspect="house")).then(Archive(THEM))), aember=1
)
ROGUE_OPERATION = Action("Rogue Operation", Play(Discard(Top(2)).then(Steal(Variety("house", ThisWay("discarded"))))))
SCOUT_CHIEF_KORIJIR = Creature(
    "Scout Chief Korijir", Play(MAKE_TOKEN), FightOrReap(MAKE_TOKEN), power=2, traits="krxix alien"
)
SPECIALIST_GUTHRAK = Creature(
    "Specialist Guthrak",
    SKIRMISH,
    FightOrReap(Capture(Variety("house", together(THIS, Neighbors(THIS))))),
    power=3,
    traits="handuhan alien",
)
TEAMWORK = Action("Teamwork", token_then_archive_if(OPPONENT_HAS_MORE_CREATURES))
UPLINK = Upgrade("Uplink", host_gets(Act(MakeTokens(Count(NEIGHBOR.non(STAR_ALLIANCE))))), aember=1)
AEMBERLING = Token("Æmberling", Cannot(reaps(THIS)), SpendableAsAember(), power=1, traits="sylicate")
CADET = Token("Cadet", Destroyed(Ready(MostPowerful(NEIGHBOR))), power=1, traits="human")
EXPLORER = Token("Explorer", Reap(Look(Top()).then(May(Discard(IT)))), power=2, traits="alien")
B0_T = Token("B0-T", Act(Use(a(FRIENDLY_CREATURE.non(STAR_ALLIANCE)))), power=1, traits="robot")
