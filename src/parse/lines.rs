//! Says what each line of the cleaned text is. A line whose breaks were lost gives several pieces.

use super::symbols::*;
use crate::share;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// `L R C`, or `R C` with `floors` absent.
    Header {
        floors: Option<u32>,
        rows: u32,
        cols: u32,
    },
    /// `0 0 0`.
    End,
    Number(u32),
    Row,
    Code,
    Text,
}

#[derive(Clone)]
pub(super) struct Piece {
    pub kind: Kind,
    pub span: Span,
    pub blanks_before: u32,
    pub starts_line: bool,
    pub ends_line: bool,
}

/// A position in the text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    text: &'a [u8],
    pub cursor: Cursor,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    /// Lines of 0s and 1s are rows.
    pub matrix: bool,
    at: usize,
    /// The end of the current line's text, and the start of the next line.
    content_end: usize,
    next_line: usize,
    previous: Option<Kind>,
}

impl Cursor {
    pub fn new(at: usize, matrix: bool) -> Self {
        Self { matrix, next_line: at, ..Self::default() }
    }
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a [u8], cursor: Cursor) -> Self {
        Self { text, cursor }
    }

    pub fn peek(mut self) -> Option<Piece> {
        self.next()
    }

    /// What the rest of the line begins with. `previous` is the piece before it on this line.
    fn classify(&self, rest: Span, previous: Option<Kind>) -> (Kind, Span) {
        let text = self.text;
        match previous {
            None if self.cursor.matrix && is_matrix_row(text, rest.clone()) => return (Kind::Row, rest),
            None | Some(Kind::Code) => {
                if let Some(code) = find_code(text, rest.clone()) {
                    return (Kind::Code, code);
                }
            }
            Some(Kind::Header { .. }) => {
                if let Some(end) = end_of_cells(text, rest.clone()) {
                    return (Kind::Row, rest.start..end);
                }
            }
            _ => {}
        }
        let mut at = rest.start;
        while at < rest.end {
            let run = Numbers::read(text, at..rest.end);
            let [floors, rows, cols] = run.last;
            let ends_line = run.end == rest.end;
            let kind = match run.count {
                3.. if run.last == [0; 3] => Kind::End,
                3.. => Kind::Header { floors: Some(floors), rows, cols },
                _ if at > rest.start || previous.is_some() => Kind::Text,
                2 if ends_line && rows == 0 && cols == 0 => Kind::End,
                2 if ends_line || end_of_cells(text, run.end..rest.end).is_some() => {
                    Kind::Header { floors: None, rows, cols }
                }
                1 if ends_line => Kind::Number(cols),
                _ => Kind::Text,
            };
            if kind != Kind::Text && at == rest.start {
                return (kind, at..run.end);
            } else if kind != Kind::Text {
                break;
            }
            at = skip(text, run.end..rest.end, |byte| !byte.is_ascii_digit());
        }
        let span = trim(text, rest.start..at);
        let ends_sentence = matches!(previous, Some(Kind::Header { .. } | Kind::End)) && span.len() == 1;
        (if looks_like_row(&text[span.clone()]) && !ends_sentence { Kind::Row } else { Kind::Text }, span)
    }
}

impl Iterator for Lines<'_> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        let cursor = &mut self.cursor;
        let mut blanks_before = 0;
        while cursor.at >= cursor.content_end {
            self.text.get(cursor.next_line)?;
            let line = cursor.next_line..line_end(self.text, cursor.next_line);
            let content = trim(self.text, line.clone());
            blanks_before += u32::from(content.is_empty());
            *cursor = Cursor {
                at: content.start,
                content_end: content.end,
                next_line: line.end + 1,
                previous: None,
                ..*cursor
            };
        }
        let Cursor { at, content_end, previous, .. } = *cursor;
        let (kind, span) = self.classify(at..content_end, previous);
        self.cursor.at = skip(self.text, span.end..content_end, is_gap);
        self.cursor.previous = Some(kind);
        let ends_line = self.cursor.at == content_end;
        Some(Piece { kind, span, blanks_before, starts_line: previous.is_none(), ends_line })
    }
}

/// Numbers side by side. Only the last three can be a header: a case count may precede them.
struct Numbers {
    count: usize,
    last: [u32; 3],
    end: usize,
}

impl Numbers {
    fn read(text: &[u8], span: Span) -> Self {
        let mut run = Self { count: 0, last: [u32::MAX; 3], end: span.start };
        let mut at = span.start;
        while let Some((value, end)) = number(text, at..span.end).filter(|_| run.last != [0; 3]) {
            run = Self { count: run.count + 1, last: [run.last[1], run.last[2], value], end };
            at = skip(text, end..span.end, |byte| is_gap(byte) || byte == b'x');
        }
        run.end = if skip(text, run.end..span.end, is_gap) == span.end { span.end } else { run.end };
        run
    }
}

/// The end of the cells that follow a header on its own line, if any do.
fn end_of_cells(text: &[u8], rest: Span) -> Option<usize> {
    let before_digits = rest.start..skip(text, rest.clone(), |byte| !byte.is_ascii_digit());
    let is_cells = |token: &Span| looks_like_row(&text[token.clone()]) || count(&text[token.clone()], is_terrain) > 1;
    let end = tokens(text, before_digits).take_while(is_cells).last()?.end;
    // "… as in 1 2 3." and "1 2 3 at most" are sentences.
    let cells = &text[rest.start..end];
    (cells.contains(&b'#') || width(cells) > 3 || cells.iter().any(|byte| b"SsA".contains(byte)) && width(cells) > 1)
        .then_some(end)
}

pub(super) fn is_matrix_row(text: &[u8], line: Span) -> bool {
    let (all, bits) = (width(&text[line.clone()]), count(&text[line.clone()], |byte| matches!(byte, b'0' | b'1')));
    match tokens(text, line).count() {
        // Anything else of this shape is a header.
        tokens @ 2..=3 => bits == all && tokens == all,
        _ => all > 1 && bits * 2 > all,
    }
}

/// A share code that stands alone, or is the value of a link's or a tag's `map`.
pub(super) fn find_code(text: &[u8], span: Span) -> Option<Span> {
    let is_code_byte = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte) || byte == ESCAPE;
    let start = span.clone().find(|&at| {
        let rest = text[at..span.end].strip_prefix(share::TAG.as_bytes());
        rest.and_then(<[u8]>::first).is_some_and(u8::is_ascii_digit)
            && (at == span.start || !is_code_byte(text[at - 1]))
    })?;
    Some(start..skip(text, start..span.end, is_code_byte))
}
