//! Rational numbers that cannot overflow, and unrounded collisions.
