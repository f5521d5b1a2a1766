//! Runs planish modules without a driver, and stops at undefined behaviour.
