"""Compiles the KeyForge engine with mypyc where it can. The same source runs uncompiled wherever it cannot.

FORGEHALL_COMPILE=0 skips the compiler, and FORGEHALL_COMPILE=1 makes a failure to compile an error. An editable
install is never compiled. The vocabulary stays plain Python, so that any plugin can subclass any word.
"""

import os
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext

WANTED = os.environ.get("FORGEHALL_COMPILE", "")
PLUGIN = Path("plugins/forgehall_keyforge")
HOT = ("model/*.py", "engine/*.py", "session/*/*.py", "decks/generation.py", "decks/pools.py")
COLD = ("__init__", "card_set", "deck", "explaining", "glossary", "houses", "invariants", "positions", "ruleset")
COLD += ("descriptions", "old_names", "position_data", "terms", "weights")
COLD += ("card_lists", "deck_query", "draws", "knowledge", "odds_query")


def give_up(error):
    if WANTED == "1":
        raise error
    print(f"forgehall: the engine stays uncompiled ({error})", file=sys.stderr)


class BuildIfPossible(build_ext):
    def run(self):
        try:
            if not self.editable_mode:
                super().run()
        except Exception as error:
            give_up(error)
            # Half a compiled engine would not import.
            for built in Path(self.build_lib).rglob(f"*{Path(self.get_ext_filename('any')).suffix}"):
                built.unlink()

    def get_output_mapping(self):
        return {} if self.editable_mode else super().get_output_mapping()


def extensions():
    if WANTED == "0":
        return []
    try:
        from mypyc.build import mypycify

        modules = sorted(str(path) for pattern in HOT for path in PLUGIN.glob(pattern) if path.stem not in COLD)
        options = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
        os.environ["MYPYPATH"] = os.pathsep.join(["core", "plugins"])
        return mypycify([*options, *modules], opt_level="2", debug_level="0", group_name="forgehall_keyforge.compiled")
    except (Exception, SystemExit) as error:
        give_up(error)
        return []


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildIfPossible})
