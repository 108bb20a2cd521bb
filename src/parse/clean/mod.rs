//! The first stage: whatever wraps the rows is overwritten, in place (see [`bytes`](super::bytes)).
//! These passes know nothing of cells. Only [`prefix`] does, so it waits for the dialect.

mod characters;
pub(crate) mod decode;
mod escapes;
mod html;
mod lists;
mod literals;
pub(super) mod prefix;
mod tables;
mod writer;

use maybe_async::maybe_async;

/// Takes UTF-8, and leaves ASCII with fillers.
#[maybe_async]
pub(super) async fn unwrap(text: &mut [u8]) {
    characters::to_ascii(text).await;
    writer::rewrite(text, html::step).await;
    tables::remove_pipes(text).await;
    literals::unquote(text).await;
    writer::rewrite(text, escapes::step).await;
}

/// A symbol as the cleaned text would have its first character.
pub(super) fn first_byte(symbol: &str) -> Option<u8> {
    symbol.chars().next().map(|letter| characters::stand_in(letter).0)
}
