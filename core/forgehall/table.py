"""The table: runs a game for its seats, message in and messages out, with no input or output of its own."""

from collections.abc import Collection, Iterable
from itertools import islice

from . import protocol
from .chance import Chance
from .contract import Rules, Sight, State
from .errors import IllegalMove
from .offers import Bot
from .playthrough import Playthrough
from .protocol import Message, Refusal
from .record import Record
from .text import nearest, printable
from .view import Option, Result

Mail = list[tuple[int | None, Message]]
"""Messages with the seat that each is for. None stands for the watchers."""

MAX_TEXT = 500
MAX_FORCED = 500
"""How many choices in a row a table makes without asking, before it stops a game that nobody can influence."""


class Table:
    """One game. A host delivers the mail, stores `record`, and answers for the seats that are not `people`.

    Only the `audience` gets mail that it did not ask for, so a host may narrow it to those who are there.
    """

    def __init__(
        self, rules: Rules, record: Record, people: Collection[int], adviser: Bot | None = None, number: int = 1
    ) -> None:
        self.game = Playthrough(rules, record)
        self.record = record
        self.people = set(people)
        self.audience: set[int | None] = {*people, None}
        self.adviser = adviser
        self.number = number
        self._undone: list[list[str]] = []
        self._undo_to = self._asker = 0
        self._awaited: set[int] = set()
        self._skip_forced()
        self._told = len(self.game.log)

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def deciding(self) -> int | None:
        return None if self.record.result else self.state.seat

    def update(self, seat: int | None, since: int = 0) -> protocol.Update:
        """Return all that `seat` may see, with the log from event `since`."""
        state, decision = self.state, None
        if seat is not None and seat == self.deciding:
            options = tuple(state.options())
            decision = protocol.Decision(self.number, state.prompt(), options, state.mid_move, purpose=state.purpose())
        log, names, result = self.game.log, self.record.setup.names, self.record.result
        events, retracted = tuple(event.told_to(seat) for event in log[since:]), max(0, since - len(log))
        return protocol.Update(seat, names, state.view(seat), events, decision, self.deciding, result, retracted)

    def consult(self, bot: Bot) -> protocol.Answer:
        """Let a bot answer the pending decision. It changes nothing, so it may run in another thread."""
        number, state = self.number, self.state.copy()  # In this order, so that an overtaken answer is stale.
        return protocol.Answer(number, _advice(bot, state, self._bot_chance()).name)

    def handle(self, seat: int | None, message: Message) -> Mail:
        """Act on a message from a seat or a watcher."""
        match message:
            case protocol.Ask(topic, words):
                return [(seat, self._reply(seat, topic[:MAX_TEXT], words[:MAX_TEXT]))]
            case protocol.Chat(text):
                sender = "A watcher" if seat is None else self.record.setup.names[seat]
                return self._to_all(protocol.Chat(printable(" ".join(text[:MAX_TEXT].split())), sender))
        if seat is None:
            return [(seat, Refusal("watcher", "A watcher cannot play.", "Join without --watch to take a seat."))]
        if self.record.result:
            return [(seat, Refusal("over", "The game is over."))]
        match message:
            case protocol.Answer():
                return self._answer(seat, message)
            case protocol.Undo():
                return self._ask_undo(seat)
            case protocol.Consent(agree) if seat in self._awaited:
                return self._consent(seat, agree)
            case protocol.Redo() if self._undone and seat == self.deciding:
                for option in self._undone[-1]:
                    self.game.choose(option)
                return self._changed(self._undone[:-1])
            case protocol.Concede():
                names = self.record.setup.names
                others = tuple(other for other in range(len(names)) if other != seat)
                self.record.result = Result(others, f"{names[seat]} concedes.")
                return self._changed()
        return [(seat, Refusal("unexpected", f"There is nothing for {type(message).__name__.lower()} to do now."))]

    def _answer(self, seat: int, answer: protocol.Answer) -> Mail:
        if answer.number != self.number:
            return [(seat, Refusal("stale", f"Decision {answer.number} is not open.", "Answer the latest one."))]
        if seat != self.deciding:
            return [(seat, Refusal("out-of-turn", "Another player is deciding.", "Wait for your turn."))]
        try:
            self.game.choose(answer.option)
        except IllegalMove as error:
            return [(seat, Refusal("illegal", error.cause, error.remedy))]
        return [(seat, protocol.Accepted(answer.number)), *self._changed()]

    def _reply(self, seat: int | None, topic: str, words: str) -> protocol.Reply:
        state = self.state
        if topic == "help":
            glossary = self.game.rules.glossary()
            return protocol.Reply(topic, "\n".join(f"{term}: {glossary[term]}" for term in nearest(words, glossary)))
        if topic == "hint" and self.adviser and seat is not None and seat == state.seat and not self.record.result:
            return _hint(self.adviser, state.copy(), self._bot_chance())
        return protocol.Reply(topic, state.answer(seat, topic, words), facts=state.answer_facts(seat, topic, words))

    def _bot_chance(self) -> Chance:
        return Chance(self.record.setup.seed, "bot", len(self.record.choices))

    def _ask_undo(self, seat: int) -> Mail:
        choices, marks = self.record.choices, self.game.marks
        own = [n for n, mark in enumerate(marks) if choices[n].seat == seat and not mark.mid_move and not mark.forced]
        if not own:
            return [(seat, Refusal("no-undo", "You have no move to take back."))]
        self._undo_to = start = own[-1]
        others = self.people - {seat}
        if not others or not (any(choice.seat != seat for choice in choices[start:]) or self._has_learnt(seat, start)):
            return self._undo(seat)
        self._awaited, self._asker = others, seat
        request = protocol.Request(f"{self.record.setup.names[seat]} asks to take back their last move.")
        notice = protocol.Notice("The game has moved on or revealed something since, so the others must agree.")
        return [(seat, notice), *((other, request) for other in sorted(others))]

    def _has_learnt(self, seat: int, since: int) -> bool:
        """Whether chance was used or the seat saw something hidden, at any point from choice `since` on."""
        if self.game.marks[since].disclosures != self.state.disclosures:
            return True
        states = islice(self.game.states(), since - self.game.first, None)
        known = set(next(states).in_sight(seat))
        return any(not known.issuperset(state.in_sight(seat)) for state in states)

    def _consent(self, seat: int, agree: bool) -> Mail:
        self._awaited = self._awaited - {seat} if agree else set()
        if not agree:
            notice = protocol.Notice(f"{self.record.setup.names[seat]} does not agree to the undo.")
            return self._to_all(notice) + self._updates()
        return [] if self._awaited else self._undo(self._asker)

    def _undo(self, seat: int) -> Mail:
        undone = [choice.option for choice in self.record.choices[self._undo_to :]]
        self.game.rewind(self._undo_to)
        notice = protocol.Notice(f"{self.record.setup.names[seat]} takes back a move.")
        return self._to_all(notice) + self._changed([*self._undone, undone])

    def _skip_forced(self) -> None:
        for _ in range(MAX_FORCED):
            if self.deciding is None or (move := self.state.foregone()) is None:
                return
            self.game.choose(self.state.options()[self.state.moves().index(move)].name)
        stalemate = Result((), f"No player has had a say in {MAX_FORCED} choices, so the game ends with no winner.")
        self.record.result = self.record.result or stalemate

    def _changed(self, undone: Iterable[list[str]] = ()) -> Mail:
        self._skip_forced()
        self.number += 1
        self._undone, self._awaited = list(undone), set()
        return self._updates()

    def _updates(self) -> Mail:
        since, self._told = self._told, len(self.game.log)
        return [(seat, self.update(seat, since)) for seat in self._listeners()]

    def _to_all(self, message: Message) -> Mail:
        return [(seat, message) for seat in self._listeners()]

    def _listeners(self) -> list[int | None]:
        return [seat for seat in (*sorted(self.people), None) if seat in self.audience]


def _advice(bot: Bot, state: State, chance: Chance) -> Option:
    return state.options()[state.moves().index(bot.choose(Sight(state), chance))]


def _hint(bot: Bot, state: State, chance: Chance) -> protocol.Reply:
    if bot.coach:
        return bot.coach.hint(Sight(state), chance)
    option = _advice(bot, state, chance)
    if len(option.then) > 1:
        guess = Sight(state).guess(chance)  # The true state might give away what the move reveals.
        guess.apply(state.move_named(option.name))
        if guess.mid_move and (sequel := _advice(bot, guess, chance)).words in option.then:
            text = f"{option.text}: {sequel.text} (`{option.words} {sequel.words}`)"
            return protocol.Reply("hint", text, (option.name, sequel.name))
    return protocol.Reply("hint", f"{option.text} (`{option.words}`)", (option.name,))
