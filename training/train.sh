#!/usr/bin/env bash
# The recipe of the shipped models. DATA holds the files of people's requests that docs/accuracy.md describes.
# Without DATA it learns from the model-written corpus alone, which gives weaker models.
set -euo pipefail
data=${1:+$(realpath "$1")}
cd "$(dirname "$0")/.."
corpus=training/corpus

requests=() reports=()
if [[ -n $data ]]; then
  # Vague openers are rare, so they count extra. Clear specs are short and loose, and the easiest to stop by mistake.
  requests=(
    "$data/openers-train.jsonl=1.5,2.2,7" --spare spec=4.5
    "$data/requests-train.jsonl=1,3,0.7"
    "$data/requests-dev.jsonl=1,3,0.7"
    "$data/commits.jsonl.gz=0.03"
    --measure "$data/everyday-dev.jsonl"
    --measure "$data/long-issues-dev.jsonl"
    --measure "$data/issue-titles-dev.jsonl"
  )
  reports=("$data/bug-parts-train.jsonl.gz")
fi

# In chat-hard-mixed the vague rows are the long ones, the reverse of real chat, so it teaches kinds and little else.
cargo run --quiet --package clarigate-training -- gate ${requests[@]+"${requests[@]}"} \
  --measure training/held-out/tickets.jsonl \
  "$corpus/openers.jsonl=0.8,1,1" \
  "$corpus/everyday.jsonl=0.4,0.6,2.5" \
  "$corpus/tickets.jsonl=0.5,0.6,0.8" \
  "$corpus/chat-backend.jsonl=0.5,0.3,0.3" \
  "$corpus/chat-openers.jsonl=0.5,0.3,0.3" \
  "$corpus/chat-web.jsonl=0.5,0.3,0.3" \
  "$corpus/chat-hard-product.jsonl=0.5,0.3,0.3" \
  "$corpus/chat-hard-mixed.jsonl=0.5,0.03,0.03" \
  "$corpus/issues.jsonl=0.5,0.3,0.3" \
  "$corpus/short.jsonl=3,2,3"

cargo run --quiet --package clarigate-training -- reports ${reports[@]+"${reports[@]}"} "$corpus/reports.jsonl"
