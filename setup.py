"""Compiles the engines of both games with mypyc where it can. The same source runs uncompiled wherever it cannot.

FORGEHALL_COMPILE=0 skips the compiler, and FORGEHALL_COMPILE=1 makes a failure to compile an error. An editable
install is never compiled. The vocabulary stays plain Python, so that any plugin can subclass any word.
"""

import os
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext

WANTED = os.environ.get("FORGEHALL_COMPILE", "")
HOT = ("model/*.py", "engine/*.py", "session/*/*.py", "decks/generation.py", "decks/pools.py")
COLD = ("__init__", "card_set", "deck", "explaining", "glossary", "houses", "invariants", "positions", "ruleset")
COLD += ("descriptions", "old_names", "position_data", "terms", "weights")
COLD += ("card_lists", "deck_query", "draws", "knowledge", "odds_query")
KINGS_FORGE_HOT = ("box/*.py", "decisions/*.py", "engine/*.py", "judging/*.py", "odds/*.py")
KINGS_FORGE_COLD = ("__init__", "effect_reader", "effects", "exact", "facts", "fields", "loader", "position", "reader")
KINGS_FORGE_COLD += ("rolls", "scene", "weights")
ENGINES = {"forgehall_keyforge": (HOT, COLD), "forgehall_kings_forge": (KINGS_FORGE_HOT, KINGS_FORGE_COLD)}


def give_up(error):
    if WANTED == "1":
        raise error
    print(f"forgehall: the engine stays uncompiled ({error})", file=sys.stderr)


class BuildIfPossible(build_ext):
    def finalize_options(self):
        super().finalize_options()
        self.parallel = self.parallel or len(ENGINES)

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


def engine(package, hot, cold):
    from mypyc.build import mypycify

    paths = [path for pattern in hot for path in Path("plugins", package).glob(pattern)]
    modules = sorted(str(path) for path in paths if path.stem not in cold)
    options = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    os.environ["MYPYPATH"] = os.pathsep.join(["core", "plugins"])
    # Each has a folder of its own, as they are compiled side by side.
    names = {"group_name": f"{package}.compiled", "target_dir": f"build/{package}"}
    return mypycify([*options, *modules], opt_level="2", debug_level="0", **names)


def extensions():
    if WANTED == "0":
        return []
    try:
        return [extension for package, (hot, cold) in ENGINES.items() for extension in engine(package, hot, cold)]
    except (Exception, SystemExit) as error:
        give_up(error)
        return []


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildIfPossible})
