#![no_main]

clarigate_fuzz::fuzz!(MESSAGE);
