"""Takes a POST with a msgpack map, and answers with one. What cannot be done is answered with a `refusal`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from aiohttp import hdrs, web

from forgehall import Data, ForgehallError, build, encode, pack, unpack
from forgehall.protocol import Refusal
from forgehall_net.server.listener import Server
from forgehall_net.wire.limits import Rate
from forgehall_net.wire.messages import Refused

from ..config import Config
from ..http.connections import Connections
from ..http.guard import Guard
from ..links import Links
from ..owner import Owner
from . import catalogue, qr, saved
from .context import Context
from .rates import RateByClient
from .settings import SettingReader, Typed

MSGPACK = "application/msgpack"
REQUESTS = Rate(100, 2)


@dataclass(frozen=True, slots=True)
class Route:
    """`answer` gets the request as a `form`, which is a dataclass."""

    form: type[Data]
    answer: Callable[[Context, Data], Awaitable[dict[str, Data]]]
    is_private: bool = False


@dataclass(frozen=True, slots=True)
class Nothing:
    pass


@dataclass(frozen=True, slots=True)
class Secret:
    secret: str


class Api:
    def __init__(
        self, server: Server, config: Config, links: Links, guard: Guard, connections: Connections, owner: Owner | None
    ) -> None:
        self._server, self._config, self._links = server, config, links
        self._guard, self._connections, self._owner = guard, connections, owner
        self._rate = RateByClient(REQUESTS)
        self._routes = {
            "unlock": Route(Secret, self._unlock),
            "catalogue": Route(Nothing, catalogue.everything),
            "game": Route(catalogue.Choice, catalogue.one_game),
            "setting": Route(Typed, SettingReader().read),
            "qr": Route(qr.Text, qr.rows),
            "saved/list": Route(saved.Search, saved.listing, is_private=True),
            "saved/stats": Route(saved.Search, saved.results, is_private=True),
            "saved/csv": Route(saved.Search, saved.spreadsheet, is_private=True),
            "saved/hold": Route(saved.Held, saved.hold, is_private=True),
            "saved/read": Route(saved.Named, saved.read, is_private=True),
            "saved/resume": Route(saved.Named, saved.resume, is_private=True),
            "saved/keep": Route(saved.Finished, saved.keep, is_private=True),
        }

    async def handle(self, request: web.Request) -> web.Response:
        if (route := self._routes.get(request.match_info["route"])) is None:
            raise web.HTTPNotFound(text="There is no such route.")
        context = self._context(request)
        if route.is_private and not context.is_owner:
            raise web.HTTPForbidden(text="Only whoever started `forgehall web` may ask that.")
        if not context.is_owner:
            request = request.clone(client_max_size=self._server.limits.frame)
        body = await request.read()
        try:
            if not self._rate.allows(context.client):
                raise Refused("rate", "Your address has asked too often.", "Wait a minute.")
            with self._connections.in_use(request):
                answer = pack(await route.answer(context, build(route.form, unpack(body), "request")))
        except ForgehallError as error:
            answer = encode(Refusal(error.code if isinstance(error, Refused) else "setup", error.cause, error.remedy))
        return web.Response(body=answer, content_type=MSGPACK, headers={hdrs.CACHE_CONTROL: "no-store"})

    def _context(self, request: web.Request) -> Context:
        key = request.headers.get(hdrs.AUTHORIZATION, "").removeprefix("Bearer ")
        is_owner = self._owner is not None and self._owner.has_key(key)
        client, host = self._guard.client(request), request.url.host or ""
        return Context(self._server, self._links, client, host, is_owner, is_owner or self._config.fetches_decks)

    async def _unlock(self, _: Context, form: Secret) -> dict[str, Data]:
        if self._owner is None or not self._owner.redeem(form.secret):
            remedy = "Open the address that `forgehall web` printed, or go on as a guest."
            raise Refused("locked", "This address does not open the decks and saved games here.", remedy)
        return {"key": self._owner.key}
