"""Shows the engine to the conformance checker. It translates positions and moves, and holds no rules."""

from functools import partial

from forgehall import Registry
from forgehall_dt.tide import HIGH_FOR, is_high
from forgehall_keyforge.model import Card, House, Player
from forgehall_keyforge.testing import Placed, Position, Side, Table

TABLE = Table(Registry().chosen("keyforge"))
DEFINITIONS = TABLE.rules.ruleset.definitions
PILES = ("hand", "deck", "discard", "archives", "purged")
FLAGS = ("exhausted", "stunned", "warded", "enraged")
RECORDED_VERBS = {"activate": "prophecy", "return": "use"}


def knows(card_id):
    return card_id in DEFINITIONS


def _is_extra(card):
    return card.is_token or card.type not in ("creature", "action", "artifact", "upgrade")


def start(setup):
    cards, position = setup["cards"], setup["position"]
    listed = {serial for value in position.values() if isinstance(value, list) for serial in value}
    spare = [serial for serial in range(len(cards)) if serial not in listed]
    extras = [serial for serial, card in enumerate(cards) if _is_extra(DEFINITIONS[card["id"]])]
    tokens = {card["owner"]: card["id"] for card in cards if DEFINITIONS[card["id"]].is_token}

    def placed(serial, *, in_play=False):
        card = cards[serial]
        half = DEFINITIONS[card["id"]].other_half if in_play and not position.get(f"{serial}.token") else None
        tops = [
            each for each in spare if half and (cards[each]["id"], cards[each]["owner"]) == (half.id, card["owner"])
        ]
        if tops:
            spare.remove(tops[0])
        prefix = f"{serial}.counters."
        return Placed(
            card["id"],
            card.get("house", ""),
            tuple(card.get("icons", ())),
            card["owner"],
            **{flag: position.get(f"{serial}.{flag}", False) for flag in FLAGS},
            damage=position.get(f"{serial}.damage", 0),
            aember=position.get(f"{serial}.amber", 0),
            counters={key.removeprefix(prefix): n for key, n in position.items() if key.startswith(prefix)},
            upgrades=tuple(placed(each) for each in position.get(f"{serial}.upgrades", ())),
            under=tuple(placed(each) for each in position.get(f"{serial}.under", ())),
            awake=serial in position.get(f"p{card['owner']}.prophecies", ()),
            face=tokens[card["owner"]] if position.get(f"{serial}.token") else "",
            top_half=placed(tops[0]) if tops else None,
            serial=serial,
        )

    def side(seat):
        own = [serial for serial, card in enumerate(cards) if card["owner"] == seat]
        aside = [serial for serial in own if serial in extras]
        piles = {pile: position.get(f"p{seat}.{pile}", ()) for pile in PILES}
        if "active" not in position:
            piles["deck"] = [serial for serial in own if serial not in aside]
        return Side(
            house=position.get("house", "") if position.get("active") == seat else "",
            houses=setup["houses"][seat],
            aember=position.get(f"p{seat}.amber", 0),
            chains=position.get(f"p{seat}.chains", 0),
            keys=position.get(f"p{seat}.keys", ()),
            battleline=[placed(each, in_play=True) for each in position.get(f"p{seat}.battleline", ())],
            artifacts=[placed(each) for each in position.get(f"p{seat}.artifacts", ())],
            aside=[placed(each) for each in aside],
            **{pile: [placed(each) for each in serials] for pile, serials in piles.items()},
        )

    step = "main" if "active" in position else "deal"
    notes = {HIGH_FOR: next((seat for seat in (0, 1) if position.get(f"p{seat}.tide")), None)}
    laid_out = Position([side(0), side(1)], position.get("active", 0), step=step, notes=notes, checked=False)
    return TABLE.start(laid_out, silent=True)


def _steps(game):
    serials = {card.life: card.base.serial for card in game.board.cards + game.board.live}
    named = {}
    for verb, life in game.moves():
        name = RECORDED_VERBS.get(verb.name, verb.name)
        named[f"{name} {serials[life]}" if life in serials else name] = (verb, life)
    return named


def moves(game):
    return ["deal"] if game.turn == 0 else list(_steps(game))


def _after(game, move):
    twin = game.copy()
    twin.apply(move)
    return twin


def begin(game, move):
    return game.copy() if move == "deal" else _after(game, _steps(game)[move])


def _label(option):
    if isinstance(option, House):
        return option.id
    if isinstance(option, Player):
        return f"p{option.seat}"
    if isinstance(option, str | int):
        return str(option).lower()
    card = getattr(option, "card", option)
    return f"#{card.base.serial}" if isinstance(card, Card) else "other"


def choices(game):
    options = game.question.options if game.question else ()
    return [(_label(option), partial(_after, game, move)) for move, option in enumerate(options)]


def _serials(cards):
    return [card.base.serial for card in cards]


def observe(game):
    board = game.board
    if game.result():
        return {"winner": board.winner}
    seen = {"active": board.active.seat, "house": board.house and board.house.id}
    for player in board.players:
        side = {pile: _serials(reversed(getattr(player, pile))) for pile in PILES}
        side |= {"amber": player.aember, "chains": player.chains, "keys": list(player.keys)}
        side |= {"battleline": _serials(player.battleline), "artifacts": _serials(player.artifacts)}
        side["prophecies"] = _serials(card for card in player.aside if card.type == "prophecy" and not card.dormant)
        side["tide"] = is_high(board, player)
        seen |= {f"p{player.seat}.{key}": value for key, value in side.items()}
    for card in board.live:
        facts = {flag: getattr(card, flag) for flag in FLAGS} | {"damage": card.damage, "amber": card.aember}
        facts |= {"upgrades": _serials(card.upgrades), "under": _serials(card.under)}
        facts |= {f"counters.{kind}": count for kind, count in card.counters.items()}
        facts["token"] = card.face_down
        if card.type == "creature" and card.in_play:
            facts |= {"power": card.power, "armor": card.armor_left}
        seen |= {f"{card.base.serial}.{key}": value for key, value in facts.items() if value}
    return seen


def restack(game, seat, serials):
    game.board.players[seat].discard[:] = [game.board.cards[serial] for serial in reversed(serials)]
