#!/usr/bin/env bash
# The recipe of the shipped model. DATA holds the two files of people's requests that docs/accuracy.md describes.
set -euo pipefail
data=${1:?usage: training/train.sh DATA}
corpus=$(dirname "$0")/corpus

# Vague tickets are rare in people's data, so they count extra. In chat-hard-mixed the vague rows are
# the long ones, the reverse of real chat, so it teaches kinds and little else.
cargo run --quiet --release --package clarigate-training -- \
  --out "$(dirname "$0")/../core/data/model.bin" --false-alarms 0.035 \
  "$data/requests-train.jsonl=1,2.5,2.5" \
  "$data/commits.jsonl.gz=0.03" \
  "$corpus/chat-backend.jsonl=0.7,0.5,0.5" \
  "$corpus/chat-openers.jsonl=0.7,0.5,0.5" \
  "$corpus/chat-web.jsonl=0.7,0.5,0.5" \
  "$corpus/chat-hard-product.jsonl=0.7,0.6,0.6" \
  "$corpus/chat-hard-mixed.jsonl=0.7,0.05,0.05" \
  "$corpus/issues.jsonl=0.7,0.5,0.5" \
  "$corpus/tickets.jsonl=0.7,0.7,4" \
  "$corpus/short.jsonl=3,2,3"
