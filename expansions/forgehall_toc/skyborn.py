"""House Skyborn."""

from forgehall_keyforge.words import *
from forgehall_woe.tokens import MAKE_TOKEN, Token, token_then_archive_if

BALAENORA = Creature(
    "Balaenora",
    PlayOnlyIf(aember_of(OPPONENT).at_least(7)),
    Play(Capture(ALL)),
    Fight(TakeControl(THIS, OPPONENT)),
    power=20,
    traits="beast",
)
HUNTER_OF_LEGEND = Upgrade("Hunter of Legend", host_gets(SKIRMISH, Fight(MAKE_TOKEN)), aember=1)
REDHAWK = Creature("Redhawk", Act(EACH_PLAYER.does(Gain(1)).then(MAKE_TOKEN)), power=3, traits="raptrix")
WATCHED_CLOSELY = Upgrade("Watched Closely", host_gets(Reap(OPPONENT.does(MAKE_TOKEN))), aember=1)
CAPTAIN_PELLA = Creature("Captain Pella", Reap(MAKE_TOKEN), power=4, traits="halyard", enhance=(AEMBER_ICON, DRAW_ICON))
FIERCE_COMPETITION = Action("Fierce Competition", token_then_archive_if(keys_of(YOU).exactly(keys_of(OPPONENT))))
SHIKARI = Creature("Shikari", Play(MAKE_TOKEN), Fight(ToHand(THIS)), power=4, traits="raptrix hunter")
THE_TWIN_LAMPS = Action("The Twin Lamps", Play(Steal(1).then(If(YOU_ARE_RICHER, MAKE_TOKEN))))
WRANGLER = Token("Wrangler", Act(EACH_PLAYER.does(Gain(1))), power=2, traits="stormkin")
AERIALIST = Token("Aerialist", While(has_key("yellow", YOU), gets(Reap(Capture(1)))), power=2, traits="adagion")
CORSAIR = Token("Corsair", While(has_key("red", YOU), gets(Power(1), SKIRMISH)), power=2, traits="raptrix")
MARKETEER = Token(
    "Marketeer", While(has_key("blue", YOU), gets(Act(Gain(2).then(Destroy(THIS))))), power=1, traits="halyard"
)
