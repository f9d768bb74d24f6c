"""Clarigate on Temporal: runs a worker, or starts, answers or shows a conversation."""

import argparse
import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from temporalio.client import Client
from temporalio.exceptions import TemporalError
from temporalio.worker import Worker

from activities import call_model, post
from common import Reply
from conversation import Conversation, Request

THREADS = 8


async def work(client: Client, queue: str) -> None:
    with ThreadPoolExecutor(THREADS) as threads:
        await Worker(
            client,
            task_queue=queue,
            workflows=[Conversation],
            activities=[call_model, post],
            activity_executor=threads,
            max_concurrent_activities=THREADS,
        ).run()


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["worker", "start", "reply", "show"])
    parser.add_argument("id", nargs="?", help="your name for the request")
    parser.add_argument("text", nargs="?", default="", help="the request, or the reply")
    parser.add_argument("--config", type=Path, help="a Clarigate config, for start")
    parser.add_argument("--address", default="127.0.0.1:7233")
    parser.add_argument("--queue", default="clarigate")
    args = parser.parse_args()
    if args.action != "worker" and not args.id:
        parser.error(f"{args.action} needs an id")

    client = await Client.connect(args.address)
    if args.action == "worker":
        await work(client, args.queue)
    elif args.action == "start":
        request = Request(args.text, args.config and args.config.read_text(encoding="utf-8"))
        await client.start_workflow(Conversation.run, request, id=args.id, task_queue=args.queue)
    elif args.action == "reply":
        await client.get_workflow_handle(args.id).signal(Conversation.reply, Reply(args.text))
    else:
        status = await client.get_workflow_handle(args.id).query(Conversation.status)
        if status.problem:
            print(status.problem, file=sys.stderr)
        print(status.text or status.status)


if __name__ == "__main__":
    try:
        asyncio.run(main())
    except TemporalError as error:
        sys.exit(f"error: {error}")
