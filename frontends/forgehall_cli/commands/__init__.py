"""The subcommands that this package registers."""
