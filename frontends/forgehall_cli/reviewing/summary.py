"""A review as plain data, for `--json` and for every frontend."""

from dataclasses import asdict

from forgehall import Coach, Data, ForgehallError, Record, Registry, Review, Verdict

OPINION = "This is a bot's opinion. It judges each decision by what the player could know then, and it can be wrong."
MARKS = {"inaccuracy": "inaccuracies", "mistake": "mistakes", "blunder": "blunders"}


def find_coach(registry: Registry) -> Coach:
    for bot in registry.bots().values():
        if bot.coach:
            return bot.coach
    raise ForgehallError("No installed bot can review a game.", "Reinstall forgehall, which brings one.")


def summary(review: Review, record: Record) -> dict[str, Data]:
    return {
        "game": record.setup.game,
        "names": list(record.setup.names),
        "result": record.result and asdict(record.result),
        "opinion": OPINION,
        "notes": _notes(review, record),
        "players": [_player(review, seat) for seat in range(len(record.setup.names))],
        "moves": [asdict(verdict) for verdict in review.moves],
        "worst": [asdict(verdict) for verdict in review.worst],
        "turns": list(review.turns),
    }


def points(share: float) -> str:
    """Word a difference between two chances."""
    count = round(100 * share)
    return "under 1 point" if count == 0 else "1 point" if count == 1 else f"{count} points"


def fault(verdict: Verdict) -> str:
    """Name what a marked verdict found, as "a blunder"."""
    return "a thrown-away win" if verdict.missed_win else f"{'an' if verdict.mark[0] == 'i' else 'a'} {verdict.mark}"


def _player(review: Review, seat: int) -> dict[str, Data]:
    own = [verdict for verdict in review.moves if verdict.seat == seat]
    counts = {plural: sum(verdict.mark == mark for verdict in own) for mark, plural in MARKS.items()}
    loss, luck = sum(verdict.loss for verdict in own), sum(turn["luck"][seat] for turn in review.turns)
    return {"decisions": len(own), **counts, "loss": round(loss, 4), "luck": round(luck, 4)}


def _notes(review: Review, record: Record) -> list[str]:
    notes = [] if record.result else ["The game is not finished."]
    if review.turns[0]["place"] or record.past:
        turn = review.turns[0]["turn"]
        notes.append(f"This release cannot replay the game before turn {turn}, so the review begins there.")
    return notes
