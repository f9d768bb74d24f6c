id: concurrency
terms: [concurrency, parallelize, parallelise, in parallel, multithreading, multithreaded, thread safe, thread pool, multiprocessing, asyncio]
aims: [add, change, improve, speed]
examples:
  - Run several tasks at the same time
  - Use all CPU cores
  - Make blocking calls async
  - Download many files simultaneously
questions:
  - id: par_work
    gap: target
    importance: required
    header: Work
    text: Which work should run at once, and is it mostly waiting on I/O or computing?
    why: It decides between async, threads and processes.
    assumption: The slowest independent steps run at once, in the project's existing style.
  - id: par_limit
    unless: [$figure]
    gap: measure
    header: How many
    text: How many threads or workers may run concurrently, and must results keep their order?
    why: Unbounded work overloads other systems.
    assumption: A small, configurable number run at once, and results keep their order.
  - id: par_failure
    gap: choice
    header: On failure
    text: If one task fails, should the others carry on or be cancelled?
    why: It decides what partial results mean.
    options:
      - { label: Carry on, description: Failures reported together., recommended: true }
      - { label: Cancel the rest, description: All or nothing. }
    assumption: The others finish, and all failures are reported.
