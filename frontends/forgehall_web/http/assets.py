"""Serves the page's files from memory. A request names one of them or nothing, so it never becomes a path."""

import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import blake2b
from importlib.resources import files
from importlib.resources.abc import Traversable

from aiohttp import hdrs, web

CONTENT_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


@dataclass(frozen=True, slots=True)
class Asset:
    content_type: str
    plain: bytes
    zipped: bytes
    tag: str


class Assets:
    def __init__(self) -> None:
        self._assets = dict(_read(files("forgehall_web") / "page", ""))
        self._assets["favicon.ico"] = self._assets["icon.svg"]  # A browser may ask for it whatever the page says.

    async def handle(self, request: web.Request) -> web.Response:
        asset = self._assets.get(request.match_info["path"] or "index.html")
        if asset is None:
            raise web.HTTPNotFound(text="There is no such page.")
        headers = {hdrs.ETAG: asset.tag, hdrs.CACHE_CONTROL: "no-cache", hdrs.VARY: "Accept-Encoding"}
        if request.headers.get(hdrs.IF_NONE_MATCH) == asset.tag:
            return web.Response(status=web.HTTPNotModified.status_code, headers=headers)
        body = asset.plain
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers[hdrs.CONTENT_ENCODING] = asset.zipped, "gzip"
        return web.Response(body=body, content_type=asset.content_type, charset="utf-8", headers=headers)


def _read(folder: Traversable, prefix: str) -> Iterator[tuple[str, Asset]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _read(entry, f"{prefix}{entry.name}/")
        elif content_type := CONTENT_TYPES.get(entry.name.rpartition(".")[2]):
            plain = entry.read_bytes()
            tag = f'W/"{blake2b(plain, digest_size=8).hexdigest()}"'
            yield prefix + entry.name, Asset(content_type, plain, gzip.compress(plain, mtime=0), tag)
