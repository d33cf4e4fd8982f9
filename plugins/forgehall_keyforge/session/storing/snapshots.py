"""The start of a turn as plain data: a position, with the effects and the memory that a position file lacks."""

from collections.abc import Sequence
from dataclasses import replace

from forgehall import Chance, Data, MalformedData, build

from ...engine.constant_abilities import rebind
from ...model import events
from ...model.board import Board, Claim
from ...model.card import Card
from ...model.definition import Definition
from ...model.hooks import Event, Occurrence
from ...model.player import ZONES, Player
from ...model.ruleset import Ruleset
from ...model.scene import Lasting
from ...model.textbox import TextBox, boxed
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
        "forms": [_form(board, card) for card in board.live if _is_altered(card)],
        "remembered": [[seat, card.serial] for seat, card in board.remembered],
        "extra_turns": list(board.extra_turns),
        "last_houses": [player.last_house and player.last_house.id for player in board.players],
        "lasting": [_lasting(board, each) for each in board.lasting],
        "claims": [[_serial(board, c.card), _serial(board, c.source), c.seat, c.before] for c in board.claims],
        "last_turn": [_case(case) for case in board.last_turn],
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
    board.touched = []
    for card in board.live:
        card.reset()
        if card.in_play and card.host is None and "forms" in data:
            card.become(card.definition)  # Its row gave it a type that it may owe to a lasting effect.
    for serial, citation in data.get("texts", ()):
        live[serial].box = boxed(cited(ruleset, citation))
        live[serial].reset()
    for form in data.get("forms", ()):
        _restore_form(ruleset, live[form["serial"]], form)
    board.claims = tuple([Claim(live[c].life, live[s].life, int(seat), int(was)) for c, s, seat, was in data["claims"]])
    board.extra_turns = tuple(build(list[int], data.get("extra_turns", []), "extra_turns"))
    for player, house in zip(board.players, data.get("last_houses", [None, None]), strict=True):
        player.last_house = None if house is None else ruleset.houses[house]
    remembered = build(list[list[int]], data.get("remembered", []), "remembered")
    board.remembered = tuple([(seat, board.cards[serial]) for seat, serial in remembered])
    board.lasting += [_restored_lasting(board, each) for each in data["lasting"]]
    counted, board.last_turn = _counted_events(board), []
    for name, seat, ref, amount, *more in build(list[list[Data]], data["last_turn"], "last_turn"):
        if name in counted:
            case = Occurrence(counted[name], int(seat), _card_of(board, ref) if ref else None, None, int(amount))
            board.last_turn.append(_completed(board, case, more[0] if more else {}))
    for card in board.live:
        card.scenes = ()
    rebind(board)
    return board


def _own(card: Card) -> Card:
    """Return a live card as it is by itself, without what constant abilities make of it."""
    return card if card.own_form is None else card.twin()


def _is_altered(card: Card) -> bool:
    """Whether a live card is more than its place in a position can say: a copy, or with another type or text."""
    card = _own(card)
    printed = card.definition is card.base.definition and card.printed_houses == card.base.printed_houses
    return not printed or card.box is not card.definition.box or card.type != card.definition.type


def _form(board: Board, card: Card) -> Data:
    card = _own(card)
    form: dict[str, Data] = {"serial": card.base.serial, "card": _definition(board, card.definition), "type": card.type}
    form["houses"] = [house.id for house in card.printed_houses]
    if card.box is not card.definition.box:
        form["text"] = [cite(board, ability) for ability in card.box.abilities]
    return form


def _restore_form(ruleset: Ruleset, card: Card, form: Data) -> None:
    card.printed_houses = tuple([ruleset.houses[id] for id in form["houses"]])
    card.become(_restored_definition(ruleset, form["card"]))
    card.type = str(form["type"])
    if "text" in form:
        card.box = TextBox(tuple([cited(ruleset, each) for each in form["text"]]))
        card.reset()


def _definition(board: Board, card: Definition) -> Data:
    id = board.ruleset.id_of(card)
    return id if card.original is None else [id, card.type, card.power, card.armor]


def _restored_definition(ruleset: Ruleset, data: Data) -> Definition:
    if isinstance(data, str):
        return ruleset.definitions[data]
    return ruleset.definitions[data[0]].retyped(str(data[1]), int(data[2]), int(data[3]))


def _case(case: Occurrence) -> Data:
    more = {"house": case.house and case.house.id, "other": _ref(case.other), "colour": case.colour}
    return [case.hook.name, case.seat, _ref(case.card), case.amount, _without_blanks(more)]


def _completed(board: Board, case: Occurrence, more: Data) -> Occurrence:
    case.other = _card_of(board, more["other"]) if "other" in more else None
    case.house = board.ruleset.houses.get(more.get("house", ""))
    case.colour = str(more.get("colour", ""))
    return case


def _restored_lasting(board: Board, data: Data) -> Lasting:
    ruleset, seat, source = board.ruleset, int(data["seat"]), _card_of(board, data["card"])
    face = _restored_definition(ruleset, data.get("face", ruleset.id_of(source.definition)))
    if face is not source.definition and not source.in_play:
        source = Card(face, source.serial, source.owner, source.printed_houses, source.icons)
        source.base, source.controller, source.gone, source.life = board.cards[source.serial], seat, True, -1
    ability = cited(ruleset, data["ability"])
    lasting = Lasting(int(data["number"]), ability, source, seat, int(data["begins"]), int(data["ends"]))
    lasting.tied = _card_of(board, data["tied"]) if data["tied"] else None
    lasting.once, lasting.amount = bool(data["once"]), int(data["amount"])
    lasting.until_a_turn_starts = bool(data.get("until_a_turn_starts"))
    lasting.it, lasting.chosen = [[_card_of(board, ref) for ref in data[key]] for key in ("it", "chosen")]
    lasting.picks = {name: [_card_of(board, ref) for ref in refs] for name, refs in data.get("picks", {}).items()}
    lasting.house = ruleset.houses.get(data["house"])
    return lasting


def _counted_events(board: Board) -> dict[str, Event]:
    """Find the base events, and those of sets that some card in the game speaks of."""
    words = [word for card in board.cards for ability in card.box.abilities for word in ability.walk()]
    kinds = [kind for word in words if isinstance(word, Happening) for kind in word.event.kinds]
    return {kind.name: kind for kind in (*vars(events).values(), *kinds) if isinstance(kind, Event)}


def _side(board: Board, player: Player) -> Data:
    piles = {zone.id: [_card(board, card) for card in reversed(pile)] for zone, pile in player.piles.items()}
    return {
        "house": board.house.id if board.house and player is board.active else "",
        "houses": [house.id for house in player.houses],
        "aember": player.aember,
        "chains": player.chains,
        "keys": list(player.keys),
        "battleline": [_live(board, card) for card in player.battleline],
        "artifacts": [_live(board, card) for card in player.artifacts],
        "aside": [_live(board, card) for card in player.aside],
        **{zone.id: piles.pop(zone.id) for zone in ZONES},
        "piles": piles,
    }


def _card(board: Board, card: Card) -> dict[str, Data]:
    facts: dict[str, Data] = {"card": board.ruleset.id_of(card.definition), "serial": card.serial, "owner": card.owner}
    houses = card.printed_houses
    if houses:
        facts["house"] = houses[0].id
    if card.icons or len(houses) > 1:
        facts["icons"] = [icon.id for icon in card.icons] + [house.id for house in houses[1:]]
    return facts


def _live(board: Board, card: Card) -> Data:
    facts = {
        **{key: getattr(card, key) for key in ("exhausted", "stunned", "warded", "enraged", "damage", "aember")},
        "counters": dict(card.counters),
        "upgrades": [_live(board, upgrade) for upgrade in card.upgrades],
        "under": [{**_card(board, each), "face_up": each in card.face_up} for each in card.under],
        "awake": not card.in_play and not card.dormant,
        "face": board.ruleset.id_of(_own(card).definition) if card.face_down else "",
        "top_half": card.top_half and _card(board, card.top_half),
    }
    return {**_card(board, card.base), "controller": card.controller, **_without_blanks(facts)}


def _without_blanks(facts: Data) -> dict[str, Data]:
    return {key: value for key, value in facts.items() if value}


def _lasting(board: Board, lasting: Lasting) -> Data:
    picks = {name: [_ref(card) for card in cards] for name, cards in lasting.picks.items()}
    return {
        "ability": cite(board, lasting.ability),
        "card": _ref(lasting.card),
        "face": _definition(board, lasting.card.definition),
        "tied": _ref(lasting.tied),
        "it": [_ref(card) for card in lasting.it],
        "chosen": [_ref(card) for card in lasting.chosen],
        "house": lasting.house.id if lasting.house else "",
        **{key: getattr(lasting, key) for key in ("number", "seat", "begins", "ends", "once", "amount")},
        **_without_blanks({"until_a_turn_starts": lasting.until_a_turn_starts, "picks": picks}),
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
