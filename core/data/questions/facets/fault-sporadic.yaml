id: fault-sporadic
terms: [sometimes, randomly, intermittent, intermittently, occasionally, unstable, unreliable, some users, some people, some customers]
aims: [fix]
examples:
  - It fails now and then
  - The connection keeps dropping
  - Random freezes and crashes
questions:
  - id: sporadic_pattern
    gap: symptom
    header: Pattern
    text: How often does it happen, and is it tied to certain users, devices, large inputs, the network or peak load?
    why: The pattern points to the cause.
    assumption: The agent adds logging if it can't reproduce the fault.
