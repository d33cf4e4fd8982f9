"""The house that this set adds."""

from forgehall_toc.houses import REDEMPTION as REDEMPTION
