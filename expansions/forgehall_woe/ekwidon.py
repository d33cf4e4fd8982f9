"""House Ekwidon."""

from forgehall_keyforge.words import *
from forgehall_mm.icons import MayResolveIconAs

from .exchanges import SwapBelongings, SwapCards, SwapControl, outpost
from .piles import IN_DISCARD_PILE, StaysInHand
from .tokens import FRIENDLY_TOKEN, MAKE_TOKEN, TOKEN, MakeTokens, Token, TurnFaceDown, token_then_archive_if

_DESTROYED = Chosen("those destroyed this way", many=True)

FREELANCER = Upgrade(
    "Freelancer", at_start_of_turn(EACH_PLAYER, TakeControl(HOST, ACTIVE_PLAYER)), host_gets(VERSATILE), aember=1
)
TALENT_SCOUT = Creature(
    "Talent Scout",
    VERSATILE,
    Play(Look(hand_of(OPPONENT)).then(PlayCard(a(CREATURE.in_(HAND, OPPONENT))), TakeControl(THIS, OPPONENT))),
    power=2,
    traits="getrookya",
    aember=1,
)
AEMBITRAGE = Artifact("Æmbitrage", KeysCost(1, YOU), HandSize(1), traits="power")
GEMCOAT_VENDOR = Creature("Gemcoat Vendor", Act(Steal(1).then(Deal(1, to=THIS))), power=6, traits="getrookya merchant")
GEZDRUTYO_THE_ARCANE = Creature(
    "Gĕzdrutyŏ the Arcane", Act(Steal(2).then(TurnFaceDown(THIS))), power=3, traits="cyborg"
)
ANTIQUITIES_DEALER = Creature(
    "Antiquities Dealer", Act(If(any_exists(FRIENDLY_ARTIFACT), Gain(2))), power=3, traits="merchant human"
)
AVID_COLLECTING = Action("Avid Collecting", Play(ToHand(a(FRIENDLY_TOKEN))), aember=1)
CONDUCTOR_JARROYA = Creature(
    "Conductor Jărroyă", Reap(Ready(each(FRIENDLY_ARTIFACT.of("buggy")))), power=5, traits="merchant getrookya"
)
CORNER_THE_MARKET = Action(
    "Corner the Market",
    Play(
        OpponentsNextTurn(
            jointly(
                Cannot(plays(OPPONENT)),
                After(discards_from_hand(OPPONENT), If(Is(IT, IN_DISCARD_PILE), OPPONENT.does(May(Archive(IT))))),
            )
        )
    ),
)
CURSED_RELIC = Artifact("Cursed Relic", PlayOnlyIf(None), StaysInHand(), traits="item", enhance=(AEMBER_ICON,) * 6)
ENVOY_OF_EKWIRRE = Creature(
    "Envoy of Ekwirrĕ",
    Reap(SwapWith(a(NEIGHBOR)).if_you_do(SwapBelongings(THIS, THAT_CREATURE))),
    power=5,
    traits="getrookya politician",
)
FLEA_MARKET = Artifact(
    "Flea Market",
    Act(Look(Random(CARD.in_(HAND, OPPONENT))).then(May(Pay(1)).if_you_do(PlayCard(THAT_CARD)))),
    traits="location",
)
INSURANCE_POLICY = Upgrade("Insurance Policy", host_gets(Destroyed(If(is_active(OPPONENT), Gain(4)))), Play(Lose(1)))
MOLLUSCALLER = Creature(
    "Molluscaller",
    Reap(ThisTurn(Gives(each(FRIENDLY_CREATURE.where(Named("Strange Shell"))), (Power(3), Blank())))),
    power=4,
    armor=4,
    traits="getrookya",
)
STAFF_UP = Action("Staff Up", Play(ThisTurn(Instead(Happening(events.RECEIVES_AEMBER, YOU), MakeTokens(THAT_MUCH)))))
THE_AEMBER_ROAD = Artifact(
    "The Æmber Road",
    Omni(AddCounters(1, kind="trade").then(Gain(counters_on(THIS, "trade")), TakeControl(THIS, OPPONENT))),
    traits="location",
)
TOKEN_OF_APPRECIATION = Action("Token of Appreciation", Play(MAKE_TOKEN.then(Forge(7, less=Count(FRIENDLY_TOKEN)))))
TOURIST_TRAP = Artifact(
    "Tourist Trap", Play(MAKE_TOKEN), Act(SwapControl(a(FRIENDLY_TOKEN), a(ENEMY_CREATURE))), traits="location"
)
TRANSITORY_PHILOSOPHER = Creature(
    "Transitory Philosopher", Act(Steal(Count(ENEMY_ARTIFACT))), power=5, traits="getrookya philosopher"
)
EXCHANGE_PROGRAM = Action(
    "Exchange Program", Play(SwapControl(a(FRIENDLY_CREATURE.where(FLANK)), a(ENEMY_CREATURE.where(FLANK)))), aember=1
)
EXO_SHELL_SYSTEM = Artifact("Exo-shell System", Gives(each(FRIENDLY_TOKEN), ELUSIVE), Play(MAKE_TOKEN), traits="item")
GEZRAHI_BLACKSMITH = Creature(
    "Gezrăhi Blacksmith",
    ELUSIVE,
    at_start_of_turn(EACH_PLAYER, THAT_PLAYER.does(one_of(MAKE_TOKEN, Draw(1)))),
    power=4,
    traits="artisan getrookya",
)
IKWIJI_OUTPOST = Artifact("Ikwijĭ Outpost", outpost(Draw(3)), traits="location", aember=1)
MARKET_CRASH = Action("Market Crash", Play(Destroy(each(CREATURE.where(Non(TOKEN)))).then(GainChains(2))))
NIFFLE_PAW = Upgrade(
    "Niffle Paw", host_gets(Reap(Destroy(THIS).then(MoveUpgrade(GIVER, to=a(CREATURE.other()))))), aember=1
)
OUTNEGOTIATE = Action(
    "Outnegotiate",
    Play(Choose(a(CARD.in_(DISCARD, OPPONENT))).then(Steal(aember_icons_on(IT)), ToDeck(IT, bottom=True))),
    aember=1,
)
PULL_UP_STAKES = Action(
    "Pull Up Stakes", Play(ShuffleIn(several(2, FRIENDLY_CREATURE)).then(ToHand(several(4, ENEMY_CREATURE)))), aember=1
)
PUZZLING_TRINKET = Artifact(
    "Puzzling Trinket",
    MayResolveIconAs(AEMBER_ICON, (CAPTURE_ICON, DAMAGE_ICON, DRAW_ICON)),
    traits="item",
    enhance=(AEMBER_ICON, AEMBER_ICON),
)
SANDHOPPER = Artifact(
    "Sandhopper",
    Act(ToHand(a(FRIENDLY_CREATURE)).if_you_do(May(PlayCard(a(CREATURE.non(EKWIDON).in_(HAND)))))),
    traits="buggy vehicle",
)
SCRAPSCROUNGER = Creature(
    "Scrapscrounger", Reap(SwapCards(a(ARTIFACT.in_(DISCARD)), a(HAND_CARD))), power=4, traits="getrookya artisan"
)
SHIZYOKU_SWOPPER = Creature(
    "Shĭzyokŭ Swopper", Fight(SwapControl(THIS, SURVIVING_FOE)), power=1, armor=5, traits="getrookya"
)
TRADE_SECRETS = Action(
    "Trade Secrets", Play(Discard(any_number(HAND_CARD.of(EKWIDON))).then(Steal(Count(CARD.this_way("discarded")))))
)
TYA_ARHI_ESQUIRE = Creature(
    "Tya-Arhĭ, Esquire",
    Gives(each(FRIENDLY_CREATURE.where(Non(TOKEN))), Destroyed(MAKE_TOKEN)),
    power=2,
    traits="getrookya",
)
UNCOMMON_CURRENCY = Artifact("Uncommon Currency", Act(SwapControl(THIS, a(ENEMY_ARTIFACT))), traits="item")
AUCTION_OFF = Action("Auction Off", Play(Purge(a(ARTIFACT)).then(ITS_CONTROLLER.does(Gain(1)))), aember=1)
BELLIGERENT_GUARD = Creature(
    "Belligerent Guard", Enters("ready"), Play(OPPONENT.does(Draw(1))), power=8, traits="giant"
)
CLOSED_DOOR_NEGOTIATION = Action(
    "Closed-Door Negotiation",
    Play(Repeat(OPPONENT.does(Draw(1)).then(Steal(1)), SoMuch("Æmber stolen").at_least(1).and_(OPPONENT_IS_RICHER))),
    aember=1,
)
DTHOSHRA_RECRUITER = Creature("Dthoshră, Recruiter", Reap(MAKE_TOKEN), power=4, traits="getrookya soldier")
FORCED_RETIREMENT = Action("Forced Retirement", Play(Destroy(a(CREATURE)).if_you_do(ITS_CONTROLLER.does(Gain(1)))))
GENERAL_ZA_ORHA = Creature(
    "General Ză-Orhă", SKIRMISH, Play(MakeTokens(keys_of(OPPONENT))), power=4, traits="getrookya soldier"
)
GENEROUS_OFFER = Action("Generous Offer", Play(Destroy(a(FRIENDLY_CREATURE)).if_you_do(Steal(2))))
HIRE_ON = Action("Hire On", token_then_archive_if(aember_of(YOU).plus(aember_of(OPPONENT)).at_least(6)))
MASS_BUYOUT = Action(
    "Mass Buyout",
    Play(
        Destroy(each(CREATURE)).then(
            Remember(ThisWay("destroyed"), _DESTROYED),
            EACH_PLAYER.does(Gain(Count(FRIENDLY_CREATURE.among(_DESTROYED)).share(2, round_up=True))),
        )
    ),
)
ORNATE_TALKING_TRAY = Artifact("Ornate Talking Tray", Omni(Destroy(THIS).then(MAKE_TOKEN)), traits="item", aember=1)
SHOPPING_SPREE = Action("Shopping Spree", Play(Discard(each(HAND_CARD)).then(Draw(Count(CARD.this_way("discarded"))))))
SHREWD_INVESTOR = Creature(
    "Shrewd Investor",
    ELUSIVE,
    Play(May(OPPONENT.does(Gain(1))).if_you_do(Capture(4))),
    power=4,
    traits="getrookya merchant",
)
STEWARD_SU_UZYANE = Creature(
    "Steward Su-Uzyanĕ", power=2, traits="human artisan", enhance=(AEMBER_ICON, AEMBER_ICON, DRAW_ICON)
)
THE_OLD_TINKER = Creature(
    "The Old Tinker", ELUSIVE, Reap(Discard(a(HAND_CARD)).then(Draw(1))), power=3, traits="getrookya artisan"
)
THE_VISIBLE_HAND = Action("The Visible Hand", Play(MakeTokens(2).then(Reveal(each(HAND_CARD)))))
TRADING_FRENZY = Action(
    "Trading Frenzy", Play(Capture(3, by=together(a(FRIENDLY_CREATURE), a(ENEMY_CREATURE)))), aember=1
)
SHIGZISO_BUGGY = Artifact(
    "Shĭgzisŏ Buggy", Act(Destroy(a(FRIENDLY_CREATURE)).if_you_do(Gain(2))), traits="buggy vehicle"
)
SHISNYASI_BUGGY = Artifact("Shĭsnyasĭ Buggy", Act(Lose(1).if_you_do(Draw(3))), traits="buggy vehicle")
SHIZYOKU_BUGGY = Artifact(
    "Shĭzyokŭ Buggy",
    Act(Reveal(several(2, HAND_CARD)).then(If(InCommon("house", THEM), Discard(THEM).then(MAKE_TOKEN)))),
    traits="buggy vehicle",
)
STRANGE_SHELL = Token(
    "Strange Shell",
    jointly(Cannot(fights(THIS)), Cannot(reaps(THIS))),
    Act(ToHand(THIS)),
    power=1,
    armor=4,
    traits="beast",
)
DIPLOMAT = Token("Diplomat", ELUSIVE, Reap(EACH_PLAYER.does(Gain(1))), power=1, traits="getrookya politician")
TRADER = Token("Trader", Act(Steal(1).then(Destroy(THIS))), power=1, traits="merchant getrookya")
PROSPECTOR = Token("Prospector", Destroyed(Draw(1)), power=1, traits="human")
