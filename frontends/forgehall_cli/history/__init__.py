"""The games that this computer has played: their list, its index, and the statistics."""
