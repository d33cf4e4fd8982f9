"""Draws the course of a game in characters: one seat's chance to win, and each seat's measures, turn by turn."""

from collections.abc import Mapping, Sequence

from forgehall import Data

HEIGHT = 4
BARS, ASCII_BARS = " ▁▂▃▄▅▆▇█", " ..:::###"
WIDEST_TURN = 4
LONGEST_NAME = 10


def draw_graph(
    turns: Sequence[dict[str, Data]],
    names: Sequence[str],
    seat: int,
    labels: Mapping[int, str],
    width: int,
    *,
    ascii_only: bool,
) -> list[str]:
    """`labels` are shown under the turns that they belong to."""
    bars = ASCII_BARS if ascii_only else BARS
    measures = list(dict.fromkeys(name for turn in turns for name in turn["measures"]))
    cut = "." if ascii_only else "…"
    short_names = [name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + cut for name in names]
    indent = max(map(len, measures), default=0) + max(map(len, short_names)) + 2
    count = max(1, min(width - indent - 9, WIDEST_TURN * len(turns)))
    count -= count % len(turns) if count >= 2 * len(turns) else 0
    columns = [turns[((column + 1) * len(turns) - 1) // count] for column in range(count)]

    def row(title: str, cells: Sequence[str], after: str = "") -> str:
        return f"{title:>{indent - 1}} {''.join(cells)} {after}".rstrip()

    eighths = [round(turn["chances"][seat] * HEIGHT * 8) for turn in columns]
    lines = [f"Chance to win for {names[seat]}"]
    for level in reversed(range(HEIGHT)):
        cells = [bars[max(0, min(8, height - 8 * level))] for height in eighths]
        if level == HEIGHT // 2:
            cells = ["_" if cell == " " else cell for cell in cells]
        lines.append(row({HEIGHT - 1: "100%", HEIGHT // 2: "50%", 0: "0%"}.get(level, ""), cells))

    numbers = [turn["turn"] for turn in columns]
    if labels:
        lines.append(row("mistake #", _placed(numbers, labels)))
    for measure in measures:
        counts = [turn["measures"].get(measure, [0] * len(names)) for turn in columns]
        most = max(1, *map(max, counts))
        for each, name in enumerate(short_names):
            cells = [bars[max(0, -(-8 * values[each] // most))] for values in counts]
            title = f"{measure if each == 0 else '':<{indent - 2 - len(name)}} {name}"
            lines.append(row(title, cells, f"max {max(values[each] for values in counts)}"))
    step = 5 * (1 + len(turns) // count)
    return [*lines, row("turn", _placed(numbers, {turn: str(turn) for turn in range(0, numbers[-1] + 1, step)}))]


def list_turns(turns: Sequence[dict[str, Data]], names: Sequence[str], seat: int) -> list[str]:
    """Say in sentences what the graph shows."""
    lines = [f"Turn by turn, the chance to win for {names[seat]}, and the figures of {' and '.join(names)}:"]
    for turn in turns:
        figures = "".join(f", {name} {' to '.join(map(str, values))}" for name, values in turn["measures"].items())
        when = "At the end" if turn is turns[-1] else f"Turn {turn['turn']}"
        lines.append(f"{when}: {turn['chances'][seat]:.0%}{figures}.")
    return lines


def _placed(turns: Sequence[int], labels: Mapping[int, str]) -> list[str]:
    """Write each label from the first column of its turn, or from the next one that is free."""
    text = ""
    for turn, label in sorted(labels.items()):
        column = next((column for column, each in enumerate(turns) if each >= turn), len(turns))
        text = f"{text}{' ' * bool(text)}".ljust(column) + label
    return list(text)
