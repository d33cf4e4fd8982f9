"""A hint: the bot's move, its plan for the turn, what that achieves, and the next best choice."""

from forgehall import Chance, Data, Sight
from forgehall.protocol import Reply

from .plans import Choose, make_plan, worded
from .sampling import Line, Sampler, best_of
from .wins import sure_win

MOST_RIVALS = 5
FIRST_GUESSES = 6
GUESSES = 20
CLEAR_LEAD = 2.0
"""In standard errors."""


def hint(sight: Sight, chance: Chance, choose: Choose, go_on: Choose) -> Reply:
    moves, options, sampler = sight.moves(), sight.options(), Sampler(sight, chance)
    win = sure_win(sampler.guess(), chance)
    move = moves[[option.name for option in options].index(win[0])] if win else choose(sight, chance)
    rivals = [Line(each) for each in sampler.likeliest(MOST_RIVALS + 1) if each != move][:MOST_RIVALS]
    if len(rivals) > 1:
        rivals = [best_of(sampler.compare(rivals, FIRST_GUESSES)).line]
    best, *others = sampler.compare([Line(move, win[1:] if win else ()), *rivals], GUESSES)

    next_best: dict[str, Data] | None = None
    if others:
        second = others[0]
        lead, error = best.lead_over(second)
        if not win and lead < -CLEAR_LEAD * error - 0.01:
            best, second, lead = second, best, -lead
        rival = options[moves.index(second.line.move)]
        loss = round(lead, 4) if lead >= max(0.005, error) else 0.0
        next_best = {"option": rival.name, "words": rival.words, "text": rival.text, "loss": loss}

    plan = make_plan(sampler, go_on, win or [options[moves.index(best.line.move)].name])
    first = plan.first_options()
    lines = [f"{worded(plan.steps)[0]} (`{' '.join(option.words for option in first)}`)", *plan.reasons()]
    odds = 1.0 if win else round(best.chance, 4)
    if not win:
        lines.append(f"Your chance to win is about {min(max(odds, 0.01), 0.99):.0%}.")
        lines[-1] += f" {_comparison(next_best)}" if next_best else ""
    facts = plan.facts() | {"chance": odds, "next_best": None if win else next_best}
    return Reply("hint", "\n".join(lines), tuple(option.name for option in first), facts)


def _comparison(rival: dict[str, Data]) -> str:
    points = round(100 * rival["loss"])
    difference = f"{points} point{'s' * (points > 1)} worse" if points else "about as good"
    return f"Next best, {difference}: {rival['text']} (`{rival['words']}`)."
