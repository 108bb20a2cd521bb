//! The rules behind the player and the page. Only `wasm` calls them, so they are no part of the
//! Rust API, and natively they are built just for their tests.

pub(crate) mod edit;
pub(crate) mod paint;
pub(crate) mod predict;
pub(crate) mod puzzle;
pub(crate) mod splice;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod trace;
