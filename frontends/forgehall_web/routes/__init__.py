"""What the page asks over HTTP. docs/web.md lists the routes."""
