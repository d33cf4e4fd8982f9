from tests.frontends.cli.helpers import home  # noqa: F401
