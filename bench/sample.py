"""Prints the requests of about 160 characters in the given JSON Lines files."""

import json
import sys
from pathlib import Path

lines = (line for name in sys.argv[1:] for line in Path(name).read_bytes().splitlines())
texts = [json.loads(line)["text"] for line in lines if line.strip()]
sample = [text for text in texts if 120 <= len(text) <= 200][:500]
if not sample:
    sys.exit("no request has from 120 to 200 characters")
for text in sample:
    print(json.dumps({"text": text}))
