"""Lays the table out as styled lines for a terminal of a given size."""
