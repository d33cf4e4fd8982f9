"""What both ends of a socket share: addresses, frames, messages and limits."""
