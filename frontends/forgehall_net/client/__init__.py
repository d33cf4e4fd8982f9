"""The player's side of the socket."""
