#![no_main]

planish_fuzz::target!(module, llvm_text);
