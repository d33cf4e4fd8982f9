"""The set as a whole, with its rules and lessons."""

from forgehall_gr.haunting import Haunting

from . import SET

VAULT_MASTERS_2025 = SET.card_set(mechanics=(Haunting(),))
