"""Play over a socket. The command line needs only these names, which load the rest when it is called for."""

from .commands.play import latest_table, play_remote, remote_options

__all__ = ["latest_table", "play_remote", "remote_options"]
