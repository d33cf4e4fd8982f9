from tests.plugins.kit.helpers import machine  # noqa: F401
