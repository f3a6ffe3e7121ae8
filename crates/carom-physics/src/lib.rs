//! Exact 2D arcade physics that gives the same answer on every machine.
