//! The rules behind the player and the page. Only `wasm` calls them, so they are no part of the
//! Rust API, and natively they are built just for their tests.

#[cfg(any(test, feature = "page"))]
pub(crate) mod edit;
#[cfg(any(test, feature = "page"))]
pub(crate) mod mistakes;
pub(crate) mod paint;
pub(crate) mod predict;
pub(crate) mod puzzle;
#[cfg(any(test, feature = "page"))]
pub(crate) mod splice;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "page"))]
pub(crate) mod text;
pub(crate) mod trace;
