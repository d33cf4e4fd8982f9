"""The contributor's kit."""
