#![no_main]

clarigate_fuzz::fuzz!(RECORD);
