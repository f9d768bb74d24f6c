"""The ids of built-in packs and questions, which configs and stored answers name."""

import yaml


def promises(folder):
    for path in folder.rglob("*.yaml"):
        pack = yaml.safe_load(path.read_text(encoding="utf-8"))
        if "questions" in pack:
            yield f"pack {pack['id']}"
            yield from (f"question {question['id']}" for question in pack["questions"])
