"""The subcommands `simulate` and `deck rank`."""
