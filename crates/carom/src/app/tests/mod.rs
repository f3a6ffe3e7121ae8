//! What holds for the app as a whole.

mod fit;
mod layers;
mod monkey;
mod routes;
