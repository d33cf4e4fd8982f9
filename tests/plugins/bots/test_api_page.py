import re
from pathlib import Path


def test_the_examples_run_as_one_script(capsys):
    page = (Path(__file__).parents[3] / "docs" / "api.md").read_text(encoding="utf-8")
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)

    assert len(re.findall(r"(Ada|Ben) wins", capsys.readouterr().out)) == 2
    assert names["forgehall_bots"]()[0].id == "gambler"
