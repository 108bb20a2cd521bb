//! Quicker ways to the same results as `bfs.rs`, which stays plain enough for a slide.
//! The tests here hold each of them to it.

pub(crate) mod flood;
mod sprint;
#[cfg(test)]
mod tests;
