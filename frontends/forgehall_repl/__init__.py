"""The terminal table: a client of the protocol, for any game. Importing this package is cheap."""

from .charset import spare_narrow_encodings

__all__ = ["spare_narrow_encodings"]
