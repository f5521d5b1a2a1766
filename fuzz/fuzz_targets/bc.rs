#![no_main]

planish_fuzz::target!(module, bitcode);
