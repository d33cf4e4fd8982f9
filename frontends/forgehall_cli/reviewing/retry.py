"""Puts a player back at a marked decision. All is said in ordinary updates, so that every frontend can offer it."""

from dataclasses import replace

from forgehall import Coach, Option, Purpose, Record, Rules, Sight, Table, Verdict, protocol

from .summary import fault, points

AGAIN = Option("again", "again", "Try again")
ANSWER = Option("answer", "answer", "Show the better line")
PLAY_ON = Option("play on", "play on", "Play on from here")
DONE = Option("done", "done", "Back to the review")


class Retry:
    """`start` and `handle` return the messages for the player, until it `is_over`.

    It works on a `record` of its own. If the player has `taken_over`, that is the game to play on.
    """

    def __init__(self, rules: Rules, record: Record, verdict: Verdict, coach: Coach) -> None:
        self.record = Record.from_bytes(record.to_bytes())
        self.verdict, self.side = verdict, verdict.seat
        self.is_over = self.taken_over = False
        self.table = Table(rules, self.record, people=[self.side])
        self.table.audience = set()
        self._coach = coach
        self._attempt: Verdict | None = None
        self._shows_answer = False
        self._told = 0
        self._reset()
        self._start = self.table.state

    def start(self) -> list[protocol.Message]:
        return [self._update()]

    def handle(self, message: protocol.Message) -> list[protocol.Message]:
        match message:
            case protocol.Ask("hint") if not self._attempt and len(self.record.choices) == self.verdict.place:
                better = self.verdict.better
                return [protocol.Reply("hint", better["text"], (self.verdict.best,), better)]
            case protocol.Ask():
                return [reply for _, reply in self.table.handle(self.side, message)]
            case protocol.Undo():
                self._reset()
            case protocol.Answer() if not self._attempt:
                mail = [each for _, each in self.table.handle(self.side, message)]
                if not isinstance(mail[0], protocol.Accepted):
                    return mail
                self._judge_if_whole()
                return [*mail, self._update()]
            case protocol.Answer(_, name) if name in (option.name for option in self._next_steps()):
                self.is_over, self.taken_over = name in (DONE.name, PLAY_ON.name), name == PLAY_ON.name
                if self.is_over:
                    return []
                self._shows_answer = name == ANSWER.name
                if name == AGAIN.name:
                    self._reset()
            case _:
                return [protocol.Refusal("retry", "This is a second try at one move.", "Pick one of the options.")]
        self.table.number += 1
        return [self._update()]

    def _reset(self) -> None:
        self.table.game.rewind(self.verdict.place)
        self._attempt, self._shows_answer = None, False

    def _judge_if_whole(self) -> None:
        state, place = self.table.state, self.verdict.place
        if state.mid_move and state.seat == self.side and state.turn == self._start.turn:
            return
        names = [self.record.choices[place].option]
        for choice, mark in zip(self.record.choices[place + 1 :], self.table.game.marks[place + 1 :], strict=True):
            if not mark.mid_move or choice.seat != self.side or mark.disclosures != self._start.disclosures:
                break
            names.append(choice.option)
        self._attempt = self._coach.retry(Sight(self._start), self.verdict, names)

    def _next_steps(self) -> tuple[Option, ...]:
        return (AGAIN, *[ANSWER] * (not self._shows_answer), *[PLAY_ON] * (not self.record.result), DONE)

    def _update(self) -> protocol.Update:
        update = self.table.update(self.side, self._told)
        self._told, decision, attempt = len(self.table.game.log), update.decision, self._attempt
        if attempt:
            facts = {"good": not attempt.mark, "mark": attempt.mark, "chance": attempt.chance, "loss": attempt.loss}
            facts["better"] = self.verdict.better if self._shows_answer else None
            prompt = f"The bot's line: {self.verdict.better['text']}" if self._shows_answer else self._grade(attempt)
            default = AGAIN if attempt.mark and not self._shows_answer else DONE
            purpose = Purpose("retry", facts=facts)
            decision = protocol.Decision(self.table.number, prompt, self._next_steps(), False, default.name, purpose)
        elif decision and len(self.record.choices) == self.verdict.place:
            task = f"“{self.verdict.text}” was {fault(self.verdict)}. Find something better, or ask for a `hint`."
            decision = replace(decision, prompt=f"{task}\n{decision.prompt}")
        return replace(update, decision=decision, deciding=self.side)

    def _grade(self, attempt: Verdict) -> str:
        if attempt.missed_win:
            return "That lets the win slip too."
        if attempt.mark:
            return f"That is {fault(attempt)} too: {points(attempt.loss)} worse than the bot's line."
        if self.verdict.missed_win and attempt.chance == 1:
            return "Yes, that wins." if self.record.result else "Yes, that keeps the win in hand."
        worth = f"{points(attempt.loss)} short of" if attempt.loss else "as good as"
        return f"Good: that is {worth} the bot's line. Your chance to win is about {attempt.chance:.0%}."
