"""The server: it seats people, runs their tables and stores every choice."""
