"""The cards that come with a gigantic creature, in its house."""

from forgehall_keyforge.words import *

from . import SET

__getattr__ = SET.reprints(__name__)
