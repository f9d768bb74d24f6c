import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


def test_each_sample_prints_a_brief(capsys):
    samples = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    assert samples
    for sample in samples:
        exec(sample, {})
        assert re.search(r"^# make it faster", capsys.readouterr().out, re.I | re.M)
