//! What holds for the app as a whole.

mod layers;
mod routes;
