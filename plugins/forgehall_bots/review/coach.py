"""The coach that a bot offers. Its parts load when they are first needed, to keep start-up quick."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass

from forgehall import Chance, Move, Record, Review, Rules, Sight, Verdict
from forgehall.protocol import Reply


@dataclass(frozen=True)
class SearchCoach:
    """`choose` picks a hint's move, and `plan` the moves that follow in a line."""

    choose: Callable[[Sight, Chance], Move]
    plan: Callable[[Sight, Chance], Move]

    def hint(self, sight: Sight, chance: Chance) -> Reply:
        from .hints import hint

        return hint(sight, chance, self.choose, self.plan)

    def review(self, rules: Rules, record: Record, jobs: int = 1) -> Generator[float | Review, None, None]:
        from .games import review

        return review(self.plan, rules, record, jobs)

    def retry(self, sight: Sight, verdict: Verdict, attempt: Sequence[str]) -> Verdict:
        from .verdicts import judge_attempt

        return judge_attempt(sight, verdict, attempt)
