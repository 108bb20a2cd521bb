//! Turns look-alike characters into the ASCII that they stand for.

use super::symbols::{FOREIGN, INVISIBLE, WIDE};

/// Takes UTF-8 and leaves ASCII of the same length.
pub(super) fn to_ascii(text: &mut [u8]) {
    let mut at = 0;
    while let Some(&lead) = text.get(at) {
        match lead {
            0x0b | 0x0c => text[at] = b'\n',
            // DOS ends a file with Ctrl+Z.
            0x1a => text[at] = INVISIBLE,
            0x80.. => {
                let end = text.len().min(at + lead.leading_ones() as usize);
                replace(&mut text[at..end]);
            }
            _ => {}
        }
        at += 1;
    }
}

fn replace(bytes: &mut [u8]) {
    let letter = str::from_utf8(bytes).ok().and_then(|text| text.chars().next()).unwrap_or('\u{fffd}');
    let (first, filler) = match letter {
        '…' | '⋯' => (b'.', b'.'),
        '！'..='～' => ((u32::from(letter) - 0xfee0) as u8, WIDE),
        '。' | '｡' => (b'.', WIDE),
        '×' => (b'x', INVISIBLE),
        '\u{85}' | '\u{2028}' | '\u{2029}' => (b'\n', INVISIBLE),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => (b' ', INVISIBLE),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            (INVISIBLE, INVISIBLE)
        }
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => (INVISIBLE, INVISIBLE),
        _ => (FOREIGN, INVISIBLE),
    };
    bytes.fill(filler);
    bytes[0] = first;
}
