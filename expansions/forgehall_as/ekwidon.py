"""House Ekwidon."""

from forgehall_aoa.amounts import SHARDS
from forgehall_aoa.piles import StillInDeck
from forgehall_keyforge.words import *
from forgehall_woe.exchanges import SwapCards

_SHOWN = Chosen("the revealed cards", many=True)
BARTER_AND_GAMES = Action(
    "Barter and Games",
    Play(
        EACH_PLAYER.does(one_of(Reveal(Random(HAND_CARD)), Reveal(Random(ARCHIVED_CARD)))).then(
            Remember(ThisWay("revealed"), _SHOWN),
            OneAtATime(_SHOWN, ITS_OWNER.does(Gain(aember_icons_on(IT)))),
            Destroy(each(CREATURE.where(Sharing("house", _SHOWN)))),
            Discard(_SHOWN),
        )
    ),
)
GAME_CHANGER = Creature(
    "Game Changer",
    Gives(each(FRIENDLY_CREATURE.of(EKWIDON)), (Cannot(reaps(THIS)), Act(Steal(1)))),
    power=3,
    traits="getrookya analyst",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
THREE_SHEETS_TO_THE_WIND = Action(
    "Three Sheets to the Wind",
    Play(OPPONENT.does(Draw(3).then(Discard(Random(HAND_CARD)), ToDeck(Random(HAND_CARD)), Purge(Random(HAND_CARD))))),
)
CHANGE_AGENT = Creature(
    "Change Agent",
    FightOrReap(OPPONENT.does(Lose(Count(HAND_CARD).beyond(5)))),
    power=4,
    armor=1,
    traits="getrookya merchant",
)
REAP_THE_WILD_WIND = Action(
    "Reap the Wild Wind",
    Play(EACH_PLAYER.does(Reveal(Random(HAND_CARD)).then(Gain(aember_icons_on(IT))))),
    aember=1,
    enhance=(AEMBER_ICON,) * 3,
)
HOIST_OPERATIONS = Action("Hoist Operations", Play(Archive(a(CREATURE), merely_put=True)), aember=1)
SKOLLENBUZZZ = Creature(
    "Skŏllĕnbŭzzz",
    PlayOrReap(May(PutUnder(a(CREATURE.in_(HAND)), face_up=True))),
    Destroyed(OneAtATime(each(CREATURE.among(Under())), PutIntoPlay(IT), order_matters=True).then(ToDeck(THIS))),
    power=5,
    traits="beast",
)
AEMBERWIND = Creature(
    "Æmberwind", ELUSIVE, VERSATILE, Play(ForEach(3, Exalt(THIS))), Reap(MoveAember(1, THIS)), power=5, traits="ship"
)
COGG_MILLER = Creature(
    "Cogg Miller",
    Fight(May(Destroy(a(ARTIFACT))).if_you_do(ITS_OWNER.does(Archive(Random(HAND_CARD))))),
    power=3,
    armor=4,
    traits="robot",
)
_CHURN = Repeat(Discard(Random(HAND_CARD)), Not(Is(IT, OfHouse(THAT_HOUSE))))
HIGH_STREET_CHURN = Action(
    "High Street Churn", Play(ChooseHouse(OPPONENT).then(OPPONENT.does(_CHURN), OPPONENT.does(Refill())))
)
MOON_LIGHT_SPECIAL = Action("Moon Light Special", Play(Discard(Random(HAND_CARD)).if_you_do(Gain(1))), aember=1)
NICHE_MARKET = Artifact(
    "Niche Market", Gives(least_powerful(CREATURE, ALL), Act(Steal(1))), traits="location", aember=1
)
ACE_JONAVAN = Creature("Ace Jonavan", KeysCost(aember_on()), Play(Capture(1)), power=4, traits="human merchant")
AERIAL_PEDLAR = Creature(
    "Aerial Pedlar",
    Reap(
        TakeControl(least_powerful(ENEMY_CREATURE)).then(ThisTurn(MayUse(THAT_CREATURE)), TakeControl(THIS, OPPONENT))
    ),
    power=3,
    traits="getrookya merchant",
)
CONTRACT_EXECUTION = Action(
    "Contract Execution", Play(ThisTurn(After(plays(YOU, CREATURE), Deal(2, to=a(CREATURE))))), aember=1
)
DISTRIBUTOR_JANOONT = Creature(
    "Distributor Janŏŏnt",
    FightOrReap(MoveAember(1, a(CREATURE), to=a(CREATURE.other(IT)))),
    power=2,
    traits="human",
    enhance=(CAPTURE_ICON, CAPTURE_ICON),
)
SKIPPER_HUKO = Creature(
    "Skipper Hukŏ",
    Reap(Capture(1).if_you_do(Exalt(each(ENEMY_CREATURE.where(FLANK))))),
    power=4,
    traits="getrookya pilot",
)
TRANSPARENCY_REPORT = Action(
    "Transparency Report", Play(Reveal(hand_of(YOU)).then(If(none_exists(HAND_CARD.of(ACTIVE_HOUSE)), Gain(2))))
)
VENDOR_HYERTULA = Creature(
    "Vendor Hyertula",
    Reap(May(Destroy(THIS)).if_you_do(TakeControl(a(ENEMY_ARTIFACT)).then(while_yours(BelongsTo(EKWIDON))))),
    power=3,
    traits="getrookya merchant",
)
VESTED_HAROLD = Creature(
    "Vĕsted Harŏld",
    Scrap(Archive(together(a(FRIENDLY_CREATURE), a(ENEMY_CREATURE)), merely_put=True)),
    power=4,
    traits="diplomat recruiter",
    enhance=(HOUSE_ICON,),
)
REQUISITION_WRIT = Upgrade("Requisition Writ", host_gets(Reap(Pay(1).if_you_do(TakeControl(a(ENEMY_CREATURE))))))
SUGGESTION_BOX = Upgrade(
    "Suggestion Box",
    host_gets(
        Reap(Look(Top(5)).then(Choose(THEM), ToHand(a(StillInDeck("them"))), Discard(StillInDeck("the others"))))
    ),
)
SHARD_OF_CHANGE = Artifact(
    "Shard of Change",
    Act(ForEach(SHARDS, May(Choose(a(HAND_CARD)).then(SwapCards(IT, a(DISCARDED_CARD.where(Sharing("type", IT)))))))),
    traits="item shard",
)
