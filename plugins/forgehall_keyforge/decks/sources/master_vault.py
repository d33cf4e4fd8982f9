"""Fetches decks from the Master Vault, and keeps each reply."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from time import monotonic, sleep
from typing import Final

import httpx

from forgehall import ForgehallError, user_folder

from ..catalogue import DECK_SIZE
from ..generation import CARDS_IN_A_HOUSE
from ..listing import Listing
from ..readers.master_vault import card_table, read_vault_deck
from ..readers.recognising import MEGABYTE

ADDRESS: Final = "https://www.keyforgegame.com"
ADDRESS_VARIABLE: Final = "FORGEHALL_MASTER_VAULT"
PROXY_VARIABLES: Final = ("ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY")
CERTIFICATE_VARIABLES: Final = ("SSL_CERT_FILE", "SSL_CERT_DIR")
TIMEOUT_SECONDS = 10.0
PAUSES_SECONDS = (2.0, 4.0)
LONGEST_PAUSE_SECONDS: Final = 10
USUAL_THROTTLE_SECONDS: Final = 30

_LATER: Final = "Try again later, or give a saved file of the deck."


class _Passing(ForgehallError):
    """A failure that is worth another try, after `pause` seconds at least."""

    pause = 0


def fetch(deck_id: str) -> bytes:
    """Return the reply for a deck. Its cards never change, so the Master Vault is asked only once."""
    path = user_folder("decks") / "fetched" / f"{deck_id}.json"
    with suppress(OSError):
        if _is_whole(kept := path.read_bytes()):
            return kept
    reply = _ask_patiently(f"{(os.environ.get(ADDRESS_VARIABLE) or ADDRESS).rstrip('/')}/api/decks/{deck_id}/")
    if not _is_whole(reply):
        raise ForgehallError("The Master Vault's reply is not a deck of 12 cards in each of three houses.", _LATER)
    with suppress(OSError):  # A folder that cannot be written costs only the cache.
        _keep(path, reply)
    return reply


def _ask_patiently(url: str) -> bytes:
    for pause in PAUSES_SECONDS:
        try:
            return _ask(url)
        except _Passing as failure:
            if failure.pause > LONGEST_PAUSE_SECONDS:
                raise
            sleep(max(pause, failure.pause))
    return _ask(url)


def _ask(url: str) -> bytes:
    """Ask on a connection of its own, since a reused one can hang when the service throttles."""
    headers = {"Accept": "application/json", "Accept-Language": "en-us", "User-Agent": "forgehall"}
    deadline, body = monotonic() + 2 * TIMEOUT_SECONDS, b""
    try:
        with _client() as client, client.stream("GET", url, params={"links": "cards"}, headers=headers) as reply:
            for part in reply.iter_bytes():
                body += part
                if monotonic() > deadline:
                    raise httpx.ReadTimeout("The reply trickles.")
                if len(body) > MEGABYTE:
                    raise ForgehallError("The Master Vault's reply is over 1 MB, too large for a deck.", _LATER)
    except httpx.TimeoutException as error:
        raise ForgehallError("The Master Vault did not answer in time.", _LATER) from error
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        settings = _settings(*PROXY_VARIABLES, *CERTIFICATE_VARIABLES, ADDRESS_VARIABLE)
        also = f", and the setting of {settings}" if settings else ""
        remedy = f"Check that you are online{also}, or give a saved file of the deck."
        raise ForgehallError(f"The Master Vault cannot be reached ({error}).", remedy) from error
    _check_status(reply, body)
    if body.lstrip().startswith(b"<"):
        raise ForgehallError("The Master Vault sent a web page in place of the deck.", _LATER)
    return body


def _client() -> httpx.Client:
    """Set up a client from the environment. A proxy's address may hold a password, so only its variable is named."""
    try:
        return httpx.Client(timeout=TIMEOUT_SECONDS, follow_redirects=True, event_hooks={"response": [_stay]})
    except OSError as error:
        cause = f"The certificates in {_settings(*CERTIFICATE_VARIABLES) or 'this installation'} cannot be loaded."
        raise ForgehallError(cause, "Mend or unset that setting, or give a saved file of the deck.") from error
    except (ImportError, ValueError, httpx.InvalidURL) as error:
        cause = f"The proxy in {_settings(*PROXY_VARIABLES, 'NO_PROXY') or 'the system settings'} cannot be used."
        remedy = "Unset it, or give an http:// or socks5:// address. The second needs `pip install httpx[socks]`."
        raise ForgehallError(cause, remedy) from error


def _stay(reply: httpx.Response) -> None:
    """Follow a redirect only within the configured address, as a server fetches decks for strangers."""
    if reply.has_redirect_location:
        here, there = reply.url, reply.url.join(reply.headers["Location"])
        if (here.scheme, here.host, here.port) != (there.scheme, there.host, there.port):
            remedy = f"If it has moved, set {ADDRESS_VARIABLE}. Or give a saved file of the deck."
            raise ForgehallError("The Master Vault points to another address, which is not followed.", remedy)


def _settings(*variables: str) -> str:
    """Name those that are set, in either case."""
    return " or ".join([name for name, value in sorted(os.environ.items()) if value and name.upper() in variables])


def _check_status(reply: httpx.Response, body: bytes) -> None:
    status = reply.status_code
    if status == httpx.codes.NOT_FOUND:
        raise ForgehallError("The Master Vault has no deck with that id.", "Check the link.")
    if status == httpx.codes.TOO_MANY_REQUESTS:
        said = re.search(r'"detail"\s*:\s*"[^"\d]*(\d{1,6})', body.decode(errors="replace"))
        said = said or re.fullmatch(r"(\d{1,6})", reply.headers.get("Retry-After", ""))
        seconds = int(said[1]) if said else USUAL_THROTTLE_SECONDS
        failure = _Passing("The Master Vault has had too many requests.", f"Try again in {seconds} seconds.")
        failure.pause = seconds
        raise failure
    if reply.is_server_error:
        raise _Passing(f"The Master Vault is out of order (status {status}).", _LATER)
    if not reply.is_success:
        raise ForgehallError(f"The Master Vault refused the request (status {status}).", _LATER)


def _is_whole(reply: bytes) -> bool:
    """The service has been known to send wrong cards, which must not be kept."""
    listing = Listing("")
    try:
        data = json.loads(reply)
        read_vault_deck(data["data"], listing, card_table(data))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, ForgehallError):
        return False
    houses = [entry.house for entry in listing.entries]
    return len(houses) == DECK_SIZE and all(houses.count(house) == CARDS_IN_A_HOUSE for house in houses)


def _keep(path: Path, reply: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(reply)
    os.replace(draft.name, path)
