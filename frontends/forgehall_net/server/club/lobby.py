"""Lists the tables that chose to be listed."""

from time import time

from forgehall import build, unpack

from ...wire.club import Listing, Listings
from ...wire.limits import Limits
from ...wire.messages import Refused
from ..services import Services
from ..store import Document
from ..table_documents import LISTING


def check_lobby(limits: Limits) -> None:
    if not limits.listings:
        remedy = "Use a table's own join line, HOST:PORT/CODE, or ask the host to serve with --lobby."
        raise Refused("no-lobby", "This server has no lobby.", remedy)


async def browse(services: Services) -> Listings:
    check_lobby(services.limits)
    return await services.threads.run(_listings, await services.store.documents(LISTING), services.limits.listings)


def _listings(documents: list[Document], most: int) -> Listings:
    tables = [build(Listing, unpack(each.body), LISTING) for each in documents if each.expires > time()]
    return Listings(tuple(sorted(tables, key=lambda table: (not table.free_seats, table.game, table.names))[:most]))
