"""A lesson: a table on which the learner may make only the move that the guide asks for."""

from forgehall import Registry, Table, UsageError, protocol
from forgehall.protocol import Message, Refusal
from forgehall_cli.hosting.lessons import lesson_record, scripted_bot
from forgehall_cli.launch import default_bot
from forgehall_repl.dialogue.reading import Reading, read, read_words

from .messages import Guide, Learn, Proceed

_LEARNER = 0


class LessonTable:
    def __init__(self, registry: Registry, request: Learn) -> None:
        game, rules = registry.game(request.game), registry.rules(request.game)
        lessons = {lesson.id: lesson for lesson in rules.lessons()}
        if request.lesson not in lessons:
            raise UsageError(f"{game.title} has no lesson {request.lesson[:80]!r}.", "Pick one on the first screen.")
        self._lesson = lessons[request.lesson]
        record, bot = lesson_record(registry, game, self._lesson), registry.bot(default_bot(registry))
        self._table = Table(rules, record, [_LEARNER], adviser=bot)
        self._table.audience = {_LEARNER}
        self._rival = scripted_bot(self._lesson.replies, bot)
        self._first_step = min(request.step, len(self._lesson.steps))
        self._step = 0
        self._plan: str | None = None
        """While the step's move is under way, the words that are left to answer its questions."""

    def start(self) -> list[Message]:
        self._rivals_play()
        while self._step < self._first_step and (decision := self._decision()):
            wanted = self._wanted()
            option = wanted.option if wanted else decision.options[0]
            self.handle(Proceed() if self._is_command() else protocol.Answer(decision.number, option.name))
        return [self._table.update(_LEARNER), self._guide()]

    def handle(self, message: Message) -> list[Message]:
        if isinstance(message, Proceed):
            if self._is_command():
                self._step += 1
            return [self._guide()]
        if isinstance(message, protocol.Ask):
            return self._pass_on(message)
        if self._step == len(self._lesson.steps):
            return self._pass_on(message) + self._rivals_play()
        wanted = self._wanted()
        if not self._is_allowed(message, wanted):
            remedy = f"Its next move is: {wanted.option.text}." if wanted else "Follow the guide above the buttons."
            return [Refusal("lesson", "The lesson goes another way.", remedy)]
        self._plan = wanted.plan if wanted else ""
        sent = self._pass_on(message)
        if not ((decision := self._decision()) and decision.mid_move and self._continues_move()):
            self._step, self._plan = self._step + 1, None
        return [*sent, *self._rivals_play(), self._guide()]

    def _is_allowed(self, message: Message, wanted: Reading | None) -> bool:
        if not isinstance(message, protocol.Answer) or message.number != self._table.number or self._is_command():
            return False
        decision = self._decision()
        options = [wanted.option] if wanted else decision.options if decision else []
        return message.option in (option.name for option in options)

    def _continues_move(self) -> bool:
        """Whether the open question is this step's to answer. If the next step's words fit it, it is not."""
        decision, later = self._decision(), self._lesson.steps[self._step + 1 :]
        return bool(self._plan) or not (decision and later and read(later[0][1], decision))

    def _decision(self) -> protocol.Decision | None:
        return self._table.update(_LEARNER, len(self._table.game.log)).decision

    def _wanted(self) -> Reading | None:
        """The option that the step asks for now. There is none in a command, or where any answer will do."""
        if self._step == len(self._lesson.steps) or not (decision := self._decision()):
            return None
        if self._plan is None:
            readings = read(self._lesson.steps[self._step][1], decision)
        else:
            readings = read_words(self._plan, decision) if self._plan else []
        return readings[0] if readings else None

    def _is_command(self) -> bool:
        return self._step < len(self._lesson.steps) and self._plan is None and not self._wanted()

    def _guide(self) -> Guide:
        steps = self._lesson.steps
        if self._step == len(steps):
            return Guide(self._step, len(steps), self._lesson.closing)
        (text, words), wanted = steps[self._step], self._wanted()
        option = wanted.option.name if wanted else ""
        return Guide(self._step, len(steps), text, words if self._is_command() else "", option)

    def _pass_on(self, message: Message) -> list[Message]:
        return [sent for _, sent in self._table.handle(_LEARNER, message)]

    def _rivals_play(self) -> list[Message]:
        sent: list[Message] = []
        while (seat := self._table.deciding) not in (None, _LEARNER):
            mail = self._table.handle(seat, self._table.consult(self._rival))
            sent += [message for receiver, message in mail if receiver == _LEARNER]
        return sent
