"""Questions put to the table that it has not answered yet."""

from dataclasses import dataclass

from .display import Display


@dataclass
class Enquiry:
    """An `Ask`, and what to say if the game has no answer. One that is `overtaken` is answered unseen."""

    topic: str
    otherwise: str
    postscript: str = ""
    overtaken: bool = False


class Enquiries:
    def __init__(self, display: Display) -> None:
        self._display = display
        self.open: list[Enquiry] = []

    @property
    def awaits_hint(self) -> bool:
        return any(each.topic == "hint" and not each.overtaken for each in self.open)

    def overtake_hints(self) -> None:
        """A hint that comes after the move might show a hand to the next player."""
        for enquiry in self.open:
            enquiry.overtaken = enquiry.topic == "hint"

    def take_reply(self, topic: str, text: str) -> None:
        enquiry = next((each for each in self.open if each.topic == topic), None)
        if not enquiry:
            return
        self.open.remove(enquiry)
        if not text or topic == "refusal":
            self._display.say(f"{text or enquiry.otherwise} {enquiry.postscript}".strip(), "error")
        elif not enquiry.overtaken:
            self._display.say(f"Hint: {text}" if topic == "hint" else text, "reply")
