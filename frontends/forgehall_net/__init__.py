"""Play over a socket. The command line needs only these names, which load the rest when it is called for."""

from .commands.play import play_remote, remote_options, unfinished_tables

__all__ = ["play_remote", "remote_options", "unfinished_tables"]
