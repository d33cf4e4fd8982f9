"""Previews of later sets, which may land in any house."""

from forgehall_keyforge.words import *

from . import SET

__getattr__ = SET.reprints(__name__)
