"""King's Forge. The names in `__all__` are the public API for its expansions."""

from .api import Effect, KingsForgeExpansion, Scene

__all__ = ["Effect", "KingsForgeExpansion", "Scene"]
