"""Shares the screen out among the table, the log, a reply and the pending question."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import zip_longest

from forgehall import Event, Option, Piece, View, fold
from forgehall.protocol import Decision

from ..dialogue.reading import Reading, suggest
from ..dialogue.session import Session
from ..dialogue.steps import being_typed
from ..dialogue.wording import describe_piece, is_searched, search_advice
from .board import Board
from .choices import draw_options
from .lines import CHANGED, FAINT, STRONG, TYPED, Line, clip, flow, pad, paragraphs, rule, span, width_of
from .news import draw_log, draw_news, draw_to_fit

WIDE = 120
"""From this width on, the log stands beside the table."""
MOST_NARROWED = 60
REPLY_STYLES = {"error": "fg:ansired", "question": "fg:ansiyellow", "undone": "fg:ansiyellow"}


@dataclass
class Screen:
    """A `reply`, or the whole log, covers as much of the table as it needs until it is put away.

    So does a recap of the other players' moves, when they do not all fit beneath the table, or of a first hand whose
    texts do not fit in it.
    """

    session: Session
    notices: list[tuple[int, Event]] = field(default_factory=list)
    """Each with the number of events that came before it."""
    reply: Event | None = None
    describe: Callable[[], str] | None = None
    """Words the reply afresh, if it is about the table."""
    shows_recap: bool = False
    reading_log: bool = False
    scroll: int = 0
    page: int = 1
    _board: tuple[View, View | None, Board] | None = None
    _overflows: bool = False
    _recap_height: int = 0
    _recap_read: Decision | None = None

    def put_away(self) -> None:
        self.reply, self.describe, self.reading_log, self.scroll = None, None, False, 0
        if self.shows_recap:
            self.shows_recap, self._recap_read = False, self.session.seat.decision

    def turn_recap_page(self) -> None:
        if self.scroll + self.page < self._recap_height:
            self.scroll += self.page
        else:
            self.put_away()

    def draw(self, width: int, height: int, typed: str = "") -> list[Line]:
        """Return exactly `height` lines: all that stands above the line being typed."""
        if typed and self.shows_recap:
            self.put_away()
        typed = being_typed(typed)[1]
        beneath = height if width >= WIDE else height - self._drawn_board(width).legible_height - 4
        question = self._question(width, max(2, min(height // 4, max(3, beneath))), typed)[: max(1, height - 1)]
        room = height - len(question)
        top = self._curtain(width, room) if self.session.next_up else self._table(width, room)
        top = (top + [[]] * room)[:room]
        self.shows_recap = not typed and self._needs_recap()
        cover = self._cover(width, room) or self._preview(width, typed)[:room]
        if 0 < len(cover) < room and top[room - len(cover) - 1] == rule(width, []):
            cover.append([])  # Rather than one rule upon another.
        return [clip(line, width) for line in top[: room - len(cover)] + cover + question]

    def keepsake(self, width: int) -> list[Line]:
        """Return what stays in the terminal after a finished game."""
        new = sorted(self._log()[1], key=lambda event: event.kind == "notice")
        closing = paragraphs(self.session.guidance(), width)
        return [*self._drawn_board(width).draw(12, 22), rule(width, []), *draw_log(new[-6:], width), *closing]

    def _table(self, width: int, room: int) -> list[Line]:
        if width >= WIDE and self.session.seat.update:
            log_width = min(60, width // 3)
            board_width = width - log_width - 3
            board = self._fitted_board(board_width, room, room, room)
            news = draw_news(*self._log(), log_width, room)[0]
            self._overflows = len(draw_to_fit(self.session.seat.others_moves, log_width, room)) > room
            pairs = zip_longest(board + [[]] * (room - len(board)), news, fillvalue=span(""))
            return [pad(left, board_width) + span(" │ ", FAINT) + right for left, right in pairs]
        news_height = min(len(draw_log(self._log()[1][-room:], width)), room // 2)
        needed = len(draw_to_fit(self.session.seat.others_moves, width, 0))
        for_log = 2 if self._is_reading_hand else max(3, room // 5, news_height, needed)
        board = self._fitted_board(width, room - 1 - for_log, room - 3, room)
        height = room - len(board) - 1
        if self._is_reading_hand:
            self._overflows = not self._drawn_board(width).fits_texts(room)
        else:
            self._overflows = needed > max(0, height)
        # A refusal or a warning must not hide the last thing that happened.
        covered = len(self._cover(width, room)) if self.reply and self.reply.kind != "reply" else 0
        news, missed = draw_news(*self._log(), width, max(1, height - covered))
        if height < 1:
            return board
        return [*board, rule(width, [], span(f"↑ {missed} more: PgUp", CHANGED) if missed else None), *news]

    def _needs_recap(self) -> bool:
        session, decision = self.session, self.session.seat.decision
        if not decision or decision is self._recap_read or decision.mid_move or decision.default:
            return False
        if session.guide or session.next_up or session.asked or self.reply or self.reading_log:
            return False
        return self._overflows

    @property
    def _is_reading_hand(self) -> bool:
        """Whether the decision is about a whole hand, so that every text in it matters."""
        decision = self.session.seat.decision
        return decision is not None and decision.purpose.kind == "mulligan"

    def _fitted_board(self, width: int, wanted: int, most: int, room: int) -> list[Line]:
        if not self.session.seat.update:
            return []
        lines = self._drawn_board(width).draw(wanted, most, room if self._is_reading_hand else 0)
        if len(lines) > (limit := max(room, 1)):
            lines[limit - 1 :] = [span("The table does not fit. Type `look` to read all of it.", CHANGED)]
        return lines

    def _drawn_board(self, width: int) -> Board:
        view, earlier = self.session.seat.view, self.session.seat.seen_view
        kept = self._board
        if not kept or kept[0] is not view or kept[1] is not earlier or kept[2].width != width:
            kept = self._board = view, earlier, Board(view, earlier, width)
        return kept[2]

    def _curtain(self, width: int, room: int) -> list[Line]:
        leaving, coming = self.session.seat, self.session.next_up
        assert coming
        both_know = [ours for ours, theirs in zip(leaving.events, coming.events, strict=False) if ours == theirs]
        return draw_news([], both_know[-min(room, 8) :], width, room)[0]

    def _log(self) -> tuple[list[Event], list[Event]]:
        """Return the events and notices from before this seat's last move, and those since."""
        seat = self.session.seat
        entries = sorted([*self.notices, *enumerate(seat.events)], key=lambda entry: entry[0])
        old = [event for place, event in entries if place < seat.seen_events]
        return old, [event for _, event in entries[len(old) :]]

    def _cover(self, width: int, room: int) -> list[Line]:
        self.page = page = max(1, room - 1)
        if self.reading_log and not self.session.next_up:
            old, new = self._log()
            lines = draw_log(old, width, FAINT) + draw_log(new, width)
            last = max(0, len(lines) - page)
            self.scroll = max(-last, min(0, self.scroll))
            start = last + self.scroll
        elif self.reply:
            lines = paragraphs(self.reply.text, width, REPLY_STYLES.get(self.reply.kind, ""))
            self.scroll = start = max(0, min(self.scroll, len(lines) - page))
        elif self.shows_recap:
            if self._is_reading_hand:
                title, lines = span("The cards in full", STRONG), self._drawn_board(width).texts()
            else:
                title, lines = span("Since your last move", STRONG), draw_to_fit(self._log()[1], width, page)
            self._recap_height = len(lines)
            self.scroll = start = max(0, min(self.scroll, len(lines) - page))
            more = span("↓ more", CHANGED) if start + page < len(lines) else None
            return [rule(width, title, more), *lines[start : start + page]][:room]
        else:
            return []
        offers = {"↑ PgUp": start > 0, "↓ PgDn": start + page < len(lines), "Enter closes": len(lines) > 3}
        keys = "  ".join(offer for offer, applies in offers.items() if applies)
        return [rule(width, [], span(keys, FAINT) if keys else None), *lines[start : start + page]][:room]

    def _preview(self, width: int, typed: str) -> list[Line]:
        """Show the text of the pieces in the move being typed."""
        decision = self.session.seat.decision
        readings = suggest(typed, decision) if decision and typed.strip() and not self.session.next_up else []
        pieces = [piece for area in self.session.seat.view.areas for row in area.rows for piece in row.pieces]
        named = [
            _acting(readings, pieces) or _named({each.option.words for each in readings}, pieces),
            _named({each.sequel for each in readings}, pieces),
        ]
        texts = [" ".join(describe_piece(piece).split()) for piece in named if piece and piece.detail]
        lines = paragraphs("\n".join(texts), width)
        return [rule(width, []), *lines] if lines else []

    def _question(self, width: int, most: int, typed: str) -> list[Line]:
        session = self.session
        decision = None if session.asked or session.next_up else session.seat.decision
        guidance = paragraphs(session.guidance(), width, "fg:ansigreen")
        if not decision:
            return guidance + _title(session.status(), width)
        whose = f"{session.seat.name}: " if len(session.seats) > 1 else ""
        if is_searched(decision):
            options = (paragraphs(search_advice(decision), width, FAINT) + [[]] * most)[:most]
        else:
            options = draw_options(decision, decision.options, width, min(most, 2) if guidance else most)
        if typed.strip() and (narrowed := _narrowed(decision, typed, width, len(options))):
            options = (narrowed + [[]] * len(options))[: len(options)]  # The same height, so that nothing jumps.
        aside = "Type `any` for any order." if decision.purpose.facts.get("any_order") else session.outcome
        return _title(f"{whose}{decision.prompt} {aside}".strip(), width) + guidance + options


def _acting(readings: list[Reading], pieces: list[Piece]) -> Piece | None:
    """Return the piece that all the readings are about, if their options say."""
    ids = {each.option.pieces[:1] for each in readings}
    return next((piece for piece in pieces if ids == {(piece.id,)}), None)


def _named(phrases: set[str], pieces: list[Piece]) -> Piece | None:
    """Return the piece whose name is in every phrase."""
    named = [each for each in pieces if each.detail and all(f" {fold(each.name)} " in f" {it} " for it in phrases)]
    return max(named, key=lambda each: len(each.name)) if phrases and named else None


def _title(text: str, width: int) -> list[Line]:
    title = span(text, STRONG)
    return [rule(width, title)] if width_of(title) + 5 <= width else [rule(width, []), *paragraphs(text, width, STRONG)]


def _narrowed(decision: Decision, typed: str, width: int, most: int) -> list[Line]:
    readings = suggest(typed, decision)
    options: list[Option] = list(dict.fromkeys(reading.option for reading in readings))
    if is_searched(decision):
        cells = [span(option.text) for option in options[:MOST_NARROWED]]
        lines = flow(cells, width)
        if len(lines) > most or len(options) > MOST_NARROWED:
            lines[most - 1 :] = [span(f"{len(options):,} match. Type more.", FAINT)]
        return lines
    lines = draw_options(decision, options, width, most) if options else []
    if len(options) == 1 and options[0].then:
        sequels = [reading.sequel for reading in readings if reading.sequel] or options[0].then
        cells = [span("·", FAINT) + span(f" {sequel}", TYPED) for sequel in sequels]
        lines = flow([lines[0], span(" then", FAINT), *cells], width, gap=1)
    return lines
