"""The browser table: its HTTP side, and in `page/` the page itself. It has no public Python API."""
