"""The start of a turn as plain data: a position, with the effects and the memory that a position file lacks."""

from collections.abc import Sequence
from dataclasses import replace

from forgehall import Chance, Data, MalformedData

from ...engine.constant_abilities import rebind
from ...engine.entering import new_live_card
from ...model import events
from ...model.board import Board, Claim
from ...model.card import Card
from ...model.hooks import Event, Occurrence
from ...model.player import ZONES, Player
from ...model.ruleset import Ruleset
from ...model.scene import Lasting
from ...model.textbox import boxed
from ...words.terms.happenings import Happening
from .citations import cite, cited
from .positions import STEPS, lay_out, read_position


def take_snapshot(board: Board) -> Data:
    step = next((name for name, phase in STEPS.items() if phase == board.phase), "start")
    players = [_side(board, player) for player in board.players]
    return {
        "position": {
            "players": players,
            "active": board.active.seat,
            "turn": board.turn,
            "step": step,
            "notes": board.notes,
        },
        "chance": hex(board.chance.state),
        "moves": board.moves_made,
        "played": hex(board.ever_played),
        "lives": [[card.base.serial, card.life] for card in board.live],
        "last_life": board.last_life_id,
        "texts": [
            [card.base.serial, cite(board, card.box.abilities[0])]
            for card in board.live
            if card.box is not card.definition.box
        ],
        "lasting": [_lasting(board, each) for each in board.lasting],
        "claims": [[_serial(board, c.card), _serial(board, c.source), c.seat, c.before] for c in board.claims],
        "last_turn": [[case.hook.name, case.seat, _ref(case.card), case.amount] for case in board.last_turn],
    }


def restore_snapshot(ruleset: Ruleset, names: Sequence[str], data: Data) -> Board:
    try:
        return _restore(ruleset, names, data)
    except (KeyError, IndexError, TypeError, ValueError, StopIteration) as error:
        raise MalformedData("The stored position is damaged.", "Use another copy of the record.") from error


def _restore(ruleset: Ruleset, names: Sequence[str], data: Data) -> Board:
    board = lay_out(ruleset, names, replace(read_position(data["position"]), checked=False), Chance())
    board.chance.state = int(data["chance"], 16)
    board.moves_made = int(data["moves"])
    board.ever_played = int(data["played"], 16)
    live = {card.base.serial: card for card in board.live}
    board.live = [live[serial] for serial, _ in data["lives"]]
    board.last_life_id = int(data["last_life"])
    for serial, life in data["lives"]:
        card = live[serial]
        card.serial, card.life = int(life) if card.face_down else card.serial, int(life)
    for serial, citation in data["texts"]:
        live[serial].box = boxed(cited(ruleset, citation))
        live[serial].scenes = ()
        live[serial].reset()
    board.claims = tuple([Claim(live[c].life, live[s].life, int(seat), int(was)) for c, s, seat, was in data["claims"]])
    for each in data["lasting"]:
        ability, source = cited(ruleset, each["ability"]), _card_of(board, each["card"])
        face = ruleset.definitions[each.get("face", source.definition.id)]
        if face is not source.definition and not source.in_play:
            source = new_live_card(board, source, int(each["seat"]), face)
        lasting = Lasting(
            int(each["number"]), ability, source, int(each["seat"]), int(each["begins"]), int(each["ends"])
        )
        lasting.tied = _card_of(board, each["tied"]) if each["tied"] else None
        lasting.once, lasting.amount = bool(each["once"]), int(each["amount"])
        lasting.it, lasting.chosen = [[_card_of(board, ref) for ref in each[key]] for key in ("it", "chosen")]
        lasting.house = ruleset.houses.get(each["house"])
        board.lasting.append(lasting)
    counted = _counted_events(board)
    for name, seat, ref, amount in data["last_turn"]:
        if name in counted:
            board.last_turn.append(Occurrence(counted[name], seat, _card_of(board, ref) if ref else None, None, amount))
    rebind(board)
    return board


def _counted_events(board: Board) -> dict[str, Event]:
    """Find the base events, and those of sets that some card in the game speaks of."""
    words = [word for card in board.cards for ability in card.box.abilities for word in ability.walk()]
    kinds = [kind for word in words if isinstance(word, Happening) for kind in word.event.kinds]
    return {kind.name: kind for kind in (*vars(events).values(), *kinds) if isinstance(kind, Event)}


def _side(board: Board, player: Player) -> Data:
    piles = {zone.id: [_card(card) for card in reversed(pile)] for zone, pile in player.piles.items()}
    return {
        "house": board.house.id if board.house and player is board.active else "",
        "houses": [house.id for house in player.houses],
        "aember": player.aember,
        "chains": player.chains,
        "keys": list(player.keys),
        "battleline": [_live(card) for card in player.battleline],
        "artifacts": [_live(card) for card in player.artifacts],
        "aside": [_live(card) for card in player.aside],
        **{zone.id: piles.pop(zone.id) for zone in ZONES},
        "piles": piles,
    }


def _card(card: Card) -> dict[str, Data]:
    facts: dict[str, Data] = {"card": card.definition.id, "serial": card.serial, "owner": card.owner}
    houses = card.printed_houses
    if houses:
        facts["house"] = houses[0].id
    if card.icons or len(houses) > 1:
        facts["icons"] = [icon.id for icon in card.icons] + [house.id for house in houses[1:]]
    return facts


def _live(card: Card) -> Data:
    facts = {
        **{key: getattr(card, key) for key in ("exhausted", "stunned", "warded", "enraged", "damage", "aember")},
        "counters": dict(card.counters),
        "upgrades": [_live(upgrade) for upgrade in card.upgrades],
        "under": [{**_card(each), "face_up": each in card.face_up} for each in card.under],
        "awake": not card.in_play and not card.dormant,
        "face": card.definition.id if card.face_down else "",
        "top_half": card.top_half and _card(card.top_half),
    }
    return {**_card(card.base), "controller": card.controller, **_without_blanks(facts)}


def _without_blanks(facts: Data) -> dict[str, Data]:
    return {key: value for key, value in facts.items() if value}


def _lasting(board: Board, lasting: Lasting) -> Data:
    return {
        "ability": cite(board, lasting.ability),
        "card": _ref(lasting.card),
        "face": lasting.card.definition.id,
        "tied": _ref(lasting.tied),
        "it": [_ref(card) for card in lasting.it],
        "chosen": [_ref(card) for card in lasting.chosen],
        "house": lasting.house.id if lasting.house else "",
        **{key: getattr(lasting, key) for key in ("number", "seat", "begins", "ends", "once", "amount")},
    }


def _serial(board: Board, life: int) -> int:
    return next(card.base.serial for card in board.live if card.life == life)


def _ref(card: Card | None) -> Data:
    """Name a card as its serial, and whether it is the "live" card, the card in a "pile", or one that is "gone"."""
    return card and [card.base.serial, "gone" if card.gone else "pile" if card.base is card else "live"]


def _card_of(board: Board, ref: Data) -> Card:
    base = board.cards[int(ref[0])]
    live = [card for card in board.live if card.base is base and ref[1] == "live"]
    if live or ref[1] != "gone":
        return live[0] if live else base
    departed = base.twin()
    departed.gone, departed.life = True, -1
    return departed
