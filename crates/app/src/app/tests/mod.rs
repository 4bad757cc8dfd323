//! The application against a host that the tests control.

mod clocks;
mod failures;
mod fake_engine;
mod fake_server;
mod learning;
mod lobby;
mod model;
mod online;
mod playing;
mod random_walk;
mod released;
mod studying;
mod visiting;
mod wandering;
mod world;
