"""The lobby and the events of a server. All that they know is in the store, so any server can answer for them."""
