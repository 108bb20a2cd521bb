//! Removes what wraps the text: line-end styles, HTML, code fences, block comments and escapes.
//! The result is still UTF-8.

use super::symbols::*;

pub(super) fn remove(text: &mut [u8]) {
    for byte in text.iter_mut().filter(|byte| is_filler(**byte)) {
        *byte = FOREIGN;
    }
    let mut pass = Pass { text, at: 0, line_has_text: false, just_broke: false, quotes_break: false };
    pass.begin_line();
    while pass.at < pass.text.len() {
        pass.step();
    }
}

struct Pass<'a> {
    text: &'a mut [u8],
    at: usize,
    line_has_text: bool,
    /// Markup ended the line, so a real line end right after it is not a blank line as well.
    just_broke: bool,
    /// The line holds a string literal with line breaks in it.
    quotes_break: bool,
}

impl Pass<'_> {
    fn step(&mut self) {
        match self.text[self.at..] {
            [b'\r', b'\n', ..] => self.erase(1, INVISIBLE),
            [b'\r' | b'\n', ..] => {
                self.end_line(1, INVISIBLE);
                self.begin_line();
            }
            [b'\\', b'r', b'\\', b'n', ..] => self.erase(2, QUOTE),
            [b'\\', b'n' | b'r', ..] => {
                self.end_line(2, QUOTE);
                self.just_broke = true;
            }
            [b'\\', b't', ..] => self.replace(2, '\t', QUOTE),
            [b'\\', b'u', a, b, c, d, ..] => self.replace_or_keep(6, letter_numbered(&[a, b, c, d], 16), QUOTE),
            [b'\\', b'\r' | b'\n', ..] => self.erase(1, ESCAPE),
            [b'\\', next, ..] if next.is_ascii_punctuation() => self.erase(1, ESCAPE),
            [b'"' | b'\'', ..] if self.quotes_break => self.soft_break(1, QUOTE),
            [mark @ (b'`' | b'~' | b'"' | b'\''), second, third, ..] if second == mark && third == mark => {
                let length = self.text[self.at..].iter().take_while(|&&byte| byte == mark).count();
                self.soft_break(length, INVISIBLE);
            }
            [b'/', b'*', ..] | [b'*', b'/', ..] => self.soft_break(2, INVISIBLE),
            [b'<', b'!', b'-', b'-', ..] => self.soft_break(4, HTML),
            [b'-', b'-', b'>', ..] => self.soft_break(3, HTML),
            [b'<', ..] => self.tag(),
            [b'&', ..] => self.entity(),
            _ => self.keep(),
        }
    }

    /// Unquotes a line that is one string literal or one code span.
    fn begin_line(&mut self) {
        let end = skip(self.text, self.at..self.text.len(), |byte| byte != b'\n' && byte != b'\r');
        let line = trim(self.text, self.at..end);
        self.quotes_break = self.text[line.clone()].windows(2).any(|pair| matches!(pair, [b'\\', b'n' | b'r']));
        if let [first @ (b'"' | b'\'' | b'`'), inside @ .., last] = &mut self.text[line]
            && first == last
            && !inside.is_empty()
            && !inside.contains(first)
        {
            (*first, *last) = (QUOTE, QUOTE);
        }
    }

    fn tag(&mut self) {
        let rest = &self.text[self.at..];
        let closes = rest.get(1) == Some(&b'/');
        let name = 1 + usize::from(closes);
        let name = name..skip(rest, name..rest.len(), |byte| byte.is_ascii_alphanumeric());
        let end = skip(rest, name.end..rest.len(), |byte| !b"<>\n".contains(&byte));
        let is_tag = rest.get(end) == Some(&b'>')
            && rest[name.start].is_ascii_alphabetic()
            && b" />".contains(&rest[name.end])
            && super::lines::find_code(rest, 0..end).is_none();
        if !is_tag {
            return self.keep();
        }
        match &rest[name].to_ascii_lowercase()[..] {
            b"br" => {
                self.end_line(end + 1, HTML);
                self.just_broke = true;
            }
            b"p" if closes => {
                // A paragraph's end is a blank line: the last byte of the tag is its line end.
                self.soft_break(end, HTML);
                self.text[self.at] = b'\n';
                self.at += 1;
            }
            b"p" | b"div" | b"pre" | b"li" | b"tr" | b"textarea" | [b'h', b'1'..=b'6'] => {
                self.soft_break(end + 1, HTML)
            }
            _ => self.erase(end + 1, HTML),
        }
    }

    fn entity(&mut self) {
        let rest = &self.text[self.at + 1..];
        let length = rest.iter().take(9).position(|&byte| byte == b';').unwrap_or(0);
        let letter = match &rest[..length] {
            b"nbsp" | b"ensp" | b"emsp" => Some(' '),
            b"hellip" => Some('…'),
            b"num" => Some('#'),
            b"period" => Some('.'),
            b"gt" => Some('>'),
            [b'#', b'x' | b'X', digits @ ..] => letter_numbered(digits, 16),
            [b'#', digits @ ..] => letter_numbered(digits, 10),
            _ => None,
        };
        self.replace_or_keep(length + 2, letter, HTML);
    }

    fn keep(&mut self) {
        if !is_space(self.text[self.at]) {
            (self.line_has_text, self.just_broke) = (true, false);
        }
        self.at += 1;
    }

    fn erase(&mut self, length: usize, filler: u8) {
        self.text[self.at..][..length].fill(filler);
        self.at += length;
    }

    fn replace_or_keep(&mut self, length: usize, letter: Option<char>, filler: u8) {
        match letter {
            Some('\n') => self.end_line(length, filler),
            Some('\r') => self.erase(length, filler),
            Some(letter) if letter >= '\t' => self.replace(length, letter, filler),
            _ => self.keep(),
        }
    }

    /// An escape is never shorter than the character that it stands for.
    fn replace(&mut self, length: usize, letter: char, filler: u8) {
        let end = self.at + length;
        self.text[self.at..end].fill(filler);
        letter.encode_utf8(&mut self.text[self.at..end]);
        self.keep();
        self.at = end;
    }

    fn end_line(&mut self, length: usize, filler: u8) {
        let at = self.at;
        let repeats = self.just_broke && filler == INVISIBLE;
        self.erase(length, filler);
        if !repeats {
            self.text[at] = b'\n';
        }
        (self.line_has_text, self.just_broke) = (false, false);
    }

    /// Ends the line, unless it is still empty.
    fn soft_break(&mut self, length: usize, filler: u8) {
        if self.line_has_text {
            self.end_line(length, filler);
        } else {
            self.erase(length, filler);
        }
        self.just_broke = true;
    }
}

fn letter_numbered(digits: &[u8], radix: u32) -> Option<char> {
    let value = digits.iter().try_fold(0, |sum, &digit| Some(sum * radix + char::from(digit).to_digit(radix)?))?;
    char::from_u32(value)
}
