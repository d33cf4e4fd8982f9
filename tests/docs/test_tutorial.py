"""Follows docs/writing-an-expansion.md from top to bottom."""

import re
import shlex

from tests.plugins.kit.helpers import ROOT

PAGE = (ROOT / "docs/writing-an-expansion.md").read_text(encoding="utf-8")
STEP = re.compile(r"\n\n((?:(?!```).+\n)*)\n?```(\w+)\n((?s:.*?))```")


class Reader:
    def __init__(self, machine):
        self.machine = machine
        self.folder = machine.folder
        self.tests_passed = []

    def write(self, instruction, code):
        path = self.folder / re.findall(r"`([\w/]+\.(?:py|toml))`", instruction)[-1]
        kept = path.read_text(encoding="utf-8") + "\n" if instruction.startswith("Append") else ""
        path.write_text(kept + code, encoding="utf-8")

    def type(self, line):
        match shlex.split(line):
            case ["cd", folder]:
                self.folder = (self.folder / folder).resolve()
            case ["python", "-m", "pip", "install", "-e", ".[test]"]:
                self.machine.install(self.folder)
            case command:
                output = self.machine.run(*command, typed="quit\n", cwd=self.folder)
                self.tests_passed += map(int, re.findall(r"= (\d+) passed in ", output))
                return output
        return ""


def test_the_tutorial_works_as_written(machine):
    reader, steps = Reader(machine), STEP.findall(PAGE)
    assert len(steps) == PAGE.count("```") // 2

    for instruction, language, code in steps:
        if language == "sh":
            for line in code.splitlines():
                reader.type(line)
        elif language == "console":
            for line, *promised in (part.splitlines() for part in code.split("$ ")[1:]):
                output = reader.type(line)
                assert all(each in output for each in promised), output
        else:
            reader.write(instruction, code)

    assert reader.tests_passed == [6, 9, 4]
