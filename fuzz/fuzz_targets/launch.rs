#![no_main]

planish_fuzz::target!(launch_file, launch_file);
