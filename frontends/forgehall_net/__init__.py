"""Play over a socket. `play` needs only these two names, which load the rest when it is called for."""

from .commands.play import play_remote, remote_options

__all__ = ["play_remote", "remote_options"]
