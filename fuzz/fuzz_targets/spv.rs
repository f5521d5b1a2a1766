#![no_main]

planish_fuzz::target!(module, spirv_binary);
