"""The `forgehall deck` commands."""
