"""Judges one decision, from what its seat could know.

A glance at every likely option clears most decisions. A suspect's best rival is picked in new guesses, and the loss is
measured in yet others, so that the luck which made a rival look best is not counted.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from forgehall import Chance, Move, Sight, Verdict

from .plans import Choose, Step, make_plan, worded
from .sampling import Line, Sampler, Trial, best_of, follow, move_called, without
from .wins import Names, keeps_the_win, sure_win, wins_by_next_turn

MARKS = (("blunder", 0.15), ("mistake", 0.10), ("inaccuracy", 0.05))
"""Each with the least loss that earns it."""
MOST_OPTIONS = 8
FINALISTS = 3
GLANCES, PICKING_GUESSES, GUESSES, MOST_ROUNDS = 2, 5, 12, 3
GLANCE_TURNS = 1
SUSPECT = 0.03
PRECISE_ENOUGH = 0.015
CLEAR_LOSS = 2.0
"""In standard errors. A smaller loss counts as none."""


class Played(NamedTuple):
    """The names of the option taken, of the `answers` to its questions, and of the `later` options in that turn.

    They stop where something new came to light, so they hold nothing that the seat did not know when it decided.
    """

    option: str
    answers: Names = ()
    later: Names = ()


def judge(sight: Sight, place: int, played: Played, choose: Choose | None = None) -> Verdict:
    """Judge choice number `place`. With `choose`, a marked verdict also gets the better line."""
    sampler = Sampler(sight, Chance("review", place))
    start = sampler.guess()
    move, sequel = start.move_named(played.option), played.answers + played.later
    verdict = Verdict(place, sight.seat, sight.guess(sampler.chance).turn, played.option, played.option, 1.0, 0.0)
    better: Names
    if win := sure_win(start, sampler.chance, [(played.option, *sequel)]):
        if keeps_the_win(sampler, (played.option,), win, sequel):
            return verdict
        chance = best_of(sampler.compare([Line(move), Line(move, sequel)], GUESSES)).chance
        verdict, better = _marked(verdict, win[0], chance, 1 - chance, missed_win=True), win
    else:
        own, rival = _measure(sampler, move, played)
        if rival is None:
            return replace(verdict, chance=round(own.chance, 4))
        loss, better = rival.chance - own.chance, (_name(sight, rival.line.move),)
        missed = loss >= MARKS[-1][1] and wins_by_next_turn(sampler, rival.line)
        missed = missed and not wins_by_next_turn(sampler, own.line)
        verdict = _marked(verdict, better[0], own.chance, loss, missed_win=missed)
    if not verdict.mark or choose is None:
        return verdict
    plan = make_plan(sampler, choose, better)
    facts = plan.facts() | {"text": "\n".join([f"{worded(plan.steps)[0]}.", *plan.reasons()])}
    return replace(verdict, text=_worded(sampler, (played.option, *played.answers)), better=facts)


def judge_attempt(sight: Sight, verdict: Verdict, attempt: Sequence[str]) -> Verdict:
    """Compare another go at a marked decision with the verdict's better line."""
    sampler = Sampler(sight, Chance("retry", verdict.place))
    start, made = sampler.guess(), tuple(attempt)
    again = replace(verdict, option=made[0], text=_worded(sampler, made), mark="", missed_win=False, loss=0.0)
    line = tuple(step["option"] for step in verdict.better["line"])
    win = sure_win(start, sampler.chance, [line]) if verdict.missed_win else None
    if win and keeps_the_win(sampler, made, win):
        return replace(again, chance=1.0)
    best, own = start.move_named(verdict.best), start.move_named(made[0])
    lines = [Line(best), Line(best, line[1:]), Line(own, made[1:]), Line(own, made[1:] + without(line, made))]
    trials = sampler.compare(lines, MOST_ROUNDS * GUESSES)
    rival, tried = best_of(trials[:2]), best_of(trials[2:])
    if win:
        return _marked(again, verdict.best, tried.chance, 1 - tried.chance, missed_win=True)
    loss, error = rival.lead_over(tried)
    return _marked(again, verdict.best, tried.chance, loss if loss > CLEAR_LOSS * error else 0.0)


def _measure(sampler: Sampler, move: Move, played: Played) -> tuple[Trial, Trial | None]:
    """Return the trial of the move, and that of a rival if one is clearly better."""
    rivals = [Line(each) for each in sampler.likeliest(MOST_OPTIONS) if each != move]
    own, *others = sampler.compare([Line(move), *rivals], GLANCES, GLANCE_TURNS)
    suspects = sorted((each for each in others if each.chance > own.chance + SUSPECT), key=lambda each: -each.chance)
    if not suspects:
        return own, None

    own, *others = sampler.compare([Line(move), *(each.line for each in suspects[:FINALISTS])], PICKING_GUESSES)
    rival = best_of(others)
    if rival.chance < own.chance + SUSPECT:
        return own, None

    # The move is worth its best sequel: the policy's, the player's own, or the rival move if that can still be made.
    lines = [Line(move)] + [Line(move, played.answers + played.later)] * bool(played.answers + played.later)
    start, put_off = sampler.guess(), (*played.answers, _name(sampler.sight, rival.line.move))
    if follow(start, (played.option, *put_off))[1] > len(put_off):
        lines.append(Line(move, put_off))
    rival, *owns = sampler.compare([rival.line, *lines], GUESSES)
    own = best_of(owns)
    for _ in range(MOST_ROUNDS - 1):
        loss, error = rival.lead_over(own)
        if loss < SUSPECT or error < PRECISE_ENOUGH or loss + error < MARKS[-1][1]:
            break
        for trial, more in zip((rival, own), sampler.compare([rival.line, own.line], GUESSES), strict=True):
            trial.chances.extend(more.chances)
    loss, error = rival.lead_over(own)
    return own, rival if loss > max(CLEAR_LOSS * error, 0.005) else None


def _marked(verdict: Verdict, best: str, chance: float, loss: float, *, missed_win: bool = False) -> Verdict:
    chance, loss = round(chance, 4), round(loss, 4)
    mark = "blunder" if missed_win else next((name for name, least in MARKS if loss >= least), "")
    return replace(verdict, best=best, chance=chance, loss=loss, mark=mark, missed_win=missed_win)


def _name(sight: Sight, move: Move) -> str:
    return sight.options()[sight.moves().index(move)].name


def _worded(sampler: Sampler, names: Names) -> str:
    """Word a move with the answers that were given before anything new came to light."""
    start = sampler.guess()
    state, steps = start.copy(), list[Step]()
    for name in names:
        if state.disclosures != start.disclosures or (move := move_called(state, name)) is None:
            break
        if not steps or state.foregone() is None:
            steps.append(Step(state.options()[state.moves().index(move)], bool(steps)))
        state.apply(move)
    return worded(steps)[0]
