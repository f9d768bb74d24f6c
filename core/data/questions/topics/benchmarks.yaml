id: benchmarks
terms: [benchmark, benchmarking, load test, stress test, performance test, profiler]
aims: [add, test, improve]
examples:
  - Measure how fast it runs
  - Simulate many concurrent users
  - Catch performance regressions
  - Compare throughput between two implementations
questions:
  - id: bench_workload
    gap: target
    importance: required
    header: Workload
    text: Which operations should be measured, and at what data size or load?
    why: Unrealistic loads give misleading figures.
    assumption: The main operation is measured locally, on generated data of several sizes.
  - id: bench_metric
    unless: [latency, throughput, memory]
    gap: measure
    header: Metric
    text: "What matters most: latency, throughput or memory?"
    why: Each needs a different harness.
    options:
      - { label: Latency, description: Time for each call., recommended: true }
      - { label: Throughput, description: Work each second. }
      - { label: Memory, description: Peak use. }
    assumption: Median and worst-case latency are reported.
  - id: bench_use
    unless: [ci, regression]
    gap: choice
    header: Compared
    text: Is it a one-off comparison, or should it run in CI and fail on a slowdown?
    why: CI needs a baseline and a noise margin.
    assumption: It runs on demand, and saves a baseline.
