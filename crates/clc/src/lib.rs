//! Writes OpenCL C for planish.
