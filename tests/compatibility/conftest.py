from tests.plugins.kit.helpers import machine  # noqa: F401

collect_ignore = ["release-1.0.0"]  # Each plugin's tests run in a process that has it installed.
