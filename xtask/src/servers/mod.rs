//! The race server among real neighbours: PostgreSQL, nginx and the first release.

pub mod compat;
pub mod deploy;
mod nginx;
pub mod postgres;
mod rig;
