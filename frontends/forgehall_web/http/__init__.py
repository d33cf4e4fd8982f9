"""The HTTP and WebSocket side: who is let in, and how files and messages travel."""
