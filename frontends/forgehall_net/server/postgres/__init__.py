"""Storage that any number of servers share. It needs the `postgres` extra."""
