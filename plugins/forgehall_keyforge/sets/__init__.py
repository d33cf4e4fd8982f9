"""Sets that list their printings in a data file. Only `__all__` is public API, and importing it loads no rules."""

from .package import SetPackage

__all__ = ["SetPackage"]
