"""The core of forgehall. The names in `__all__`, and those of `forgehall.protocol`, are the public API."""

from . import protocol
from .chance import Chance
from .coaching import Coach, Review, Verdict
from .codec import build, decode, encode, pack, unpack
from .contract import Encoding, Entry, Lesson, Move, Outlook, Rules, Setup, Sight, State
from .errors import ForgehallError, IllegalMove, MalformedData, PluginError, UsageError
from .folders import user_folder
from .hookspecs import API_VERSION, hookimpl
from .offers import Bot, Command, Expansion, Frontend, Game, Launch, Setting
from .playthrough import Playthrough
from .record import Choice, Record
from .registry import Registry
from .system import lazy, usable_cores
from .table import Mail, Table
from .text import fold, nearest, printable
from .view import Area, Badge, Data, Event, Option, Piece, Purpose, Result, Row, View

__all__ = [
    "API_VERSION",
    "Area",
    "Badge",
    "Bot",
    "Chance",
    "Choice",
    "Coach",
    "Command",
    "Data",
    "Encoding",
    "Entry",
    "Event",
    "Expansion",
    "ForgehallError",
    "Frontend",
    "Game",
    "IllegalMove",
    "Launch",
    "Lesson",
    "Mail",
    "MalformedData",
    "Move",
    "Option",
    "Outlook",
    "Piece",
    "Playthrough",
    "PluginError",
    "Purpose",
    "Record",
    "Registry",
    "Result",
    "Review",
    "Row",
    "Rules",
    "Setting",
    "Setup",
    "Sight",
    "State",
    "Table",
    "UsageError",
    "Verdict",
    "View",
    "build",
    "decode",
    "encode",
    "fold",
    "hookimpl",
    "lazy",
    "nearest",
    "pack",
    "printable",
    "protocol",
    "unpack",
    "usable_cores",
    "user_folder",
]
