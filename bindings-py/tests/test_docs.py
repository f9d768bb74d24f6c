import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_each_sample_prints_a_brief(page, capsys):
    text = (ROOT / page).read_text(encoding="utf-8")
    samples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert samples
    for sample in samples:
        exec(sample, {})
        assert re.search(r"^# make it faster", capsys.readouterr().out, re.I | re.M)
