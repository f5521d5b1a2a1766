#![no_main]

planish_fuzz::target!(profile, profile);
