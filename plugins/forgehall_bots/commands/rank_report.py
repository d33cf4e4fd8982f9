"""What `deck rank` found, for people and as JSON."""

from dataclasses import dataclass

import click

from ..simulation.games import Match
from ..simulation.ranking import GENERATED, Deck, card_effects, fairest, overall
from ..simulation.tally import Rate, Tally
from .output import one_line, print_table

MOST_COLUMNS = 16
WIN_RATE = "Win rate (95% interval)"


@dataclass(frozen=True)
class Findings:
    """`table` has the best deck first; `chains` has that deck's rate for each number of chains that was tried."""

    model: Match
    table: dict[Deck, dict[Deck, Rate]]
    field: list[Deck]
    tallies: list[Tally]
    chains: dict[int, Rate]

    def as_data(self) -> dict[str, object]:
        ranking = [
            {"deck": deck.name, **overall(rates).as_data()}
            | {"against": {other.name: rate.as_data() for other, rate in rates.items()}}
            for deck, rates in self.table.items()
        ]
        cards = [
            {"card": card, "played": played.as_data(), "not_played": unplayed.as_data()}
            for card, (played, unplayed) in card_effects(self.tallies).items()
        ]
        tried = [{"chains": chains, **rate.as_data()} for chains, rate in self.chains.items()]
        return {
            "bot": self.model.bots[0],
            "seed": self.model.setup.seed,
            "games": sum(tally.games for tally in self.tallies),
            "unfinished": sum(tally.unfinished for tally in self.tallies),
            "ranking": ranking,
            "cards": cards,
            "even": {"deck": ranking[0]["deck"], "chains": fairest(self.chains), "tried": tried} if tried else None,
        }

    def report(self, *, stopped: bool) -> None:
        games, finished = sum(each.games for each in self.tallies), sum(each.finished for each in self.tallies)
        names = ("generated decks" if deck.setting == GENERATED else deck.name for deck in self.field)
        field = one_line(", ".join(names)) or "each other"
        early = ", stopped early" if stopped else ""
        click.echo(f"{games:,} games against {field}, seed {self.model.setup.seed}{early}.")
        rates = enumerate(((deck, overall(rates)) for deck, rates in self.table.items()), 1)
        rows = [(place, deck.name, f"{rate.games:,}", rate) for place, (deck, rate) in rates]
        print_table(("#", "Deck", "Games", WIN_RATE), rows, text_columns=2)
        if len({tally.games for tally in self.tallies}) > 1:
            click.echo("A win rate is the mean of a deck's match-ups. Some of those had more games.")
        self._report_match_ups()
        self._report_cards()
        self._report_chains()
        if finished < games:
            click.echo(f"Left out of the rates: {games - finished:,} games that did not finish.")
        click.echo(f"These are results between bots ({self.model.bots[0]}). People may do differently with a deck.")

    def _report_match_ups(self) -> None:
        opponents = self.field or list(self.table)
        if len(opponents) > MOST_COLUMNS:
            click.echo("The match-up table is too wide to print; --json has it.\n")
        elif len(self.tallies) > 1 and len(opponents) > 1:
            click.echo("Match-ups: how often the row's deck beats the column's, in percent.")
            headings = [deck.name if self.field else f"#{place}" for place, deck in enumerate(opponents, 1)]
            rows = [
                (place, deck.name, *(_percent(rates.get(other)) for other in opponents))
                for place, (deck, rates) in enumerate(self.table.items(), 1)
            ]
            print_table(("#", "Deck", *headings), rows, text_columns=2)

    def _report_cards(self) -> None:
        if effects := card_effects(self.tallies):
            click.echo("The win rate, in percent, in the games where a card was played and in the rest.")
            rows = [
                (card, f"{rates[0].games:,}", *map(_percent, rates), _lead(*rates)) for card, rates in effects.items()
            ]
            print_table(("Card", "Games", "Played", "Not played", "Change (95% interval)"), rows)
            click.echo("A change is no proof of cause: a long game plays more cards, and a lost one calls for others.")

    def _report_chains(self) -> None:
        if not self.chains:
            return
        stronger, chains = one_line(next(iter(self.table)).name), fairest(self.chains)
        print_table(("Chains", WIN_RATE), self.chains.items(), text_columns=0)
        if chains is None:
            click.echo(f"{stronger} is still the stronger deck with {max(self.chains)} chains.")
        else:
            noun = "chain" if chains == 1 else "chains"
            click.echo(f"The match is closest to even with {chains} {noun} on {stronger}.")


def order_so_far(table: dict[Deck, dict[Deck, Rate]]) -> list[tuple[str, str]]:
    return [(deck.name, str(overall(rates))) for deck, rates in table.items()]


def _percent(rate: Rate | None) -> str:
    return f"{100 * rate.share:.0f}" if rate and rate.games else "-"


def _lead(played: Rate, unplayed: Rate) -> str:
    points = (100 * each for each in played.lead_over(unplayed))
    return "{:+.1f} ({:+.1f} to {:+.1f})".format(*points) if unplayed.games else "-"
