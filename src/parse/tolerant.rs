//! Walks the cleaned text from case to case, and sends each through the later stages.

use super::blocks::{Block, Header, could_be_damaged_row, is_zeros};
use super::lines::{Cursor, Kind, Lines, Piece};
use super::report::{Fault, Note, ParseError, Report, counted, fault};
use super::symbols::*;
use super::{MAX_INPUT, cells, characters, decode::decode, markup, prefix};
use crate::{dungeon::Dungeon, share};

const NO_DUNGEON: &str =
    "no dungeon found: expected a line \"floors rows cols\", then rows of # and . with one S and one E";
const NO_HEADER: &str = "these rows have no header: expected \"floors rows cols\" before them";

pub(super) struct Tolerant {
    text: Vec<u8>,
    report: Report,
    cursor: Cursor,
    /// Some case has a header, so rows without one have lost theirs.
    has_headers: bool,
    /// The number that the input starts with, if it starts with one.
    stated_cases: Option<u32>,
    /// A few characters of share code can stand for millions of cells.
    cells_from_codes: usize,
    over: bool,
}

/// What comes next in the text.
enum Next {
    Block(Block, usize),
    Code(Span),
    Damaged(Fault, usize),
    Terminator,
    Nothing,
}

impl Tolerant {
    /// Reading starts at `from`: the fast path has taken the cases before it.
    pub fn new(input: &[u8], from: usize) -> Self {
        let original = decode(input).into_owned();
        let mut text = original.clone().into_bytes();
        markup::remove(&mut text);
        characters::to_ascii(&mut text);
        prefix::remove(&mut text);
        let pieces = |matrix| Lines::new(&text, Cursor::new(0, matrix));
        let is_row = |piece: Piece| piece.kind == Kind::Row;
        let matrix = !pieces(false).any(is_row)
            && pieces(true).any(|piece| piece.kind == Kind::Row && !is_zeros(&text[piece.span]));
        let mut after_header = false;
        let has_headers = pieces(matrix).any(|piece| {
            let is_header = matches!(piece.kind, Kind::Header { .. });
            std::mem::replace(&mut after_header, is_header) && is_row(piece)
        });
        let mut opening = pieces(matrix).map(|piece| piece.kind);
        let stated_cases = match (opening.next(), opening.next()) {
            (Some(Kind::Number(cases)), Some(Kind::Header { .. })) => Some(cases),
            _ => None,
        };
        let (report, cursor) = (Report::new(original), Cursor::new(from, matrix));
        Self { text, report, cursor, has_headers, stated_cases, cells_from_codes: 0, over: false }
    }

    pub fn take_notes(&mut self) -> Vec<Note> {
        self.report.take_notes()
    }

    /// The next case and where it lies. `cases` have been read so far.
    pub fn read(&mut self, cases: usize) -> Option<(Result<Dungeon, ParseError>, Span)> {
        if self.over {
            return None;
        }
        let (case, span) = match self.find_next(cases > 0) {
            Next::Block(block, start) => {
                let span = start..block.end().unwrap_or(start);
                self.report.pass(line_start_nearby(&self.text, start));
                self.note_repairs(span.clone());
                (cells::read(&self.text, block, self.cursor.matrix, &mut self.report), span)
            }
            Next::Code(span) => (self.read_code(span.clone()), span),
            Next::Damaged(fault, end) => {
                let span = fault.at..end;
                (Err(fault), span)
            }
            Next::Nothing if cases == 0 => {
                self.over = true;
                (fault(0, NO_DUNGEON), 0..0)
            }
            Next::Terminator | Next::Nothing => {
                self.finish(cases);
                return None;
            }
        };
        let case = case.map_err(|fault| self.report.error(cases + 1, fault));
        self.report.pass(span.end);
        Some((case, span))
    }

    fn find_next(&mut self, after_case: bool) -> Next {
        let mut lines = Lines::new(&self.text, self.cursor);
        let mut previous: Option<Piece> = None;
        // A header may be written one number to a line.
        let mut numbers: Vec<(usize, u32)> = Vec::new();
        let next = loop {
            let before = lines;
            let Some(piece) = lines.next() else { break Next::Nothing };
            let (at, line) = (piece.span.start, &self.text[piece.span.clone()]);
            let alone = piece.starts_line && piece.ends_line;
            let row_follows = |touching: bool| {
                lines.peek().is_some_and(|next| next.kind == Kind::Row && !(touching && next.blanks_before > 0))
            };
            let is_row = piece.kind == Kind::Row
                || piece.kind == Kind::Text && alone && could_be_damaged_row(line) && row_follows(true);
            match piece.kind {
                Kind::End if alone && !after_case && previous.is_some() && !self.has_headers => break Next::Nothing,
                Kind::End if alone || after_case && previous.is_none() => break Next::Terminator,
                Kind::Row if self.has_headers && is_zeros(line) => break Next::Terminator,
                Kind::Code => break Next::Code(piece.span),
                Kind::Header { floors, rows, cols }
                    if row_follows(false) || alone && (floors.is_some() || self.cursor.matrix) =>
                {
                    let shares_line = lines.peek().is_some_and(|next| next.kind == Kind::Row && !next.starts_line);
                    let header = Header { at, floors, rows, cols, shares_line };
                    break Next::Block(Block::under(header, &self.text, &mut lines, &mut self.report), at);
                }
                _ if is_row => {
                    lines = before;
                    if let Some(header) = header_from(&numbers) {
                        break Next::Block(Block::under(header, &self.text, &mut lines, &mut self.report), header.at);
                    }
                    let mut block = Block::bare(&self.text, &mut lines);
                    if !self.has_headers {
                        block.add_labelled_floors(&self.text, &mut lines, &mut self.report);
                    }
                    let end = block.end().unwrap_or(at);
                    if block.is_decoration(&self.text) {
                        note_skipped(&mut self.report, piece.span.clone());
                    } else if let Some(above) = previous.filter(|above| resembles_header(&self.text, above)) {
                        let found = self.report.quote(above.span.clone());
                        let message = format!("expected a header of three numbers (floors, rows, cols), found {found}");
                        break Next::Damaged(Fault { at: above.span.start, message }, end);
                    } else if self.has_headers {
                        break Next::Damaged(Fault { at, message: NO_HEADER.into() }, end);
                    } else {
                        break Next::Block(block, at);
                    }
                }
                Kind::Text => {
                    let mut rows =
                        tokens(&self.text, piece.span.clone()).filter(|token| is_quoted_row(&self.text[token.clone()]));
                    match (rows.next(), rows.nth(1)) {
                        (Some(first), Some(_)) => {
                            break Next::Damaged(Fault { at: first.start, message: NO_HEADER.into() }, piece.span.end);
                        }
                        (Some(first), None) => note_skipped(&mut self.report, first),
                        _ => {}
                    }
                }
                _ => {}
            }
            match piece.kind {
                Kind::Number(value) => numbers.push((at, value)),
                _ => numbers.clear(),
            }
            numbers.drain(..numbers.len().saturating_sub(3));
            previous = Some(piece);
        };
        self.cursor = lines.cursor;
        next
    }

    fn read_code(&mut self, span: Span) -> Result<Dungeon, Fault> {
        let code: Vec<u8> = self.text[span.clone()].iter().copied().filter(|&byte| !is_filler(byte)).collect();
        let admit = |size: crate::Size| {
            self.cells_from_codes = self.cells_from_codes.saturating_add(size.cell_count());
            let within = self.cells_from_codes <= MAX_INPUT;
            within
                .then_some(())
                .ok_or_else(|| "the limit is 67,108,864 cells in all of an input's share codes".to_owned())
        };
        share::decode(&code, admit).or_else(|message| fault(span.start, message))
    }

    /// Cleaning touched prose too, but only what it did inside a case is worth a note.
    fn note_repairs(&mut self, span: Span) {
        let mut seen = 0_u8;
        for at in line_start_nearby(&self.text, span.start)..span.end {
            let (kind, message) = match self.text[at] {
                HTML => (HTML, "read the text as HTML"),
                ESCAPE => (ESCAPE, "removed Markdown's backslashes"),
                QUOTE => (QUOTE, "read the text as a quoted string"),
                WIDE => (WIDE, "read full-width characters as plain ones"),
                PREFIX => (PREFIX, "removed the prefix that the lines share"),
                b'.' if self.report.original.as_bytes()[at] == 0xe2 => (PREFIX + 1, "read … as three open cells"),
                _ => continue,
            };
            if seen >> kind & 1 == 0 {
                self.report.note(at, message);
            }
            seen |= 1 << kind;
        }
    }

    fn finish(&mut self, cases: usize) {
        self.over = true;
        let mut rest = Lines::new(&self.text, self.cursor);
        let is_dungeon =
            |piece: &Piece| matches!(piece.kind, Kind::Row | Kind::Code) && !is_zeros(&self.text[piece.span.clone()]);
        if let Some(piece) = rest.find(is_dungeon) {
            self.report.note(piece.span.start, "reading stopped at 0 0 0, but more dungeon rows follow");
        }
        if let Some(stated) = self.stated_cases.filter(|&stated| stated as usize != cases) {
            let message = format!("the first line says {}, but there are {cases}", counted(stated as usize, "case"));
            self.report.note(self.text.len(), &message);
        }
    }
}

/// Takes in what cleaning removed in front of a case, without walking back along a whole line.
fn line_start_nearby(text: &[u8], at: usize) -> usize {
    skip_back(text, 0..at, is_space)
}

fn note_skipped(report: &mut Report, span: Span) {
    report.note(span.start, &format!("skipped {}, which is in no dungeon", report.quote(span)));
}

/// A word of a sentence that is mostly cells, and not just a heading's `###` or an ellipsis.
fn is_quoted_row(word: &[u8]) -> bool {
    let kinds = [word.contains(&b'#'), word.contains(&b'.'), count(word, is_marker) > 0 && !has_word(word)];
    width(word) > 2 && kinds.iter().filter(|&&present| present).count() > 1 && looks_like_row(word)
}

fn header_from(numbers: &[(usize, u32)]) -> Option<Header> {
    let (at, floors, rows, cols) = match *numbers {
        [(at, floors), (_, rows), (_, cols)] => (at, Some(floors), rows, cols),
        [(at, rows), (_, cols)] => (at, None, rows, cols),
        _ => return None,
    };
    Some(Header { at, floors, rows, cols, shares_line: false })
}

/// Such as `2 4 B`, `2 -4 8` or `248`.
fn resembles_header(text: &[u8], piece: &Piece) -> bool {
    let line = &text[piece.span.clone()];
    piece.starts_line
        && count(line, |byte| byte.is_ascii_digit()) >= 2
        && count(line, |byte| byte.is_ascii_alphabetic() || byte == FOREIGN) <= 1
}
