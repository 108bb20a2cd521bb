//! Finds the next case among the prose, and lets nothing that looks like rows pass in silence.

use super::blocks::{Block, Header, could_be_damaged_row, is_zeros};
use super::lines::{Cursor, Kind, Lines, Piece};
use super::report::{Fault, Report};
use super::symbols::*;

const NO_HEADER: &str = "these rows have no header: expected \"floors rows cols\" before them";

/// What must be known of the whole input before its first case is read.
#[derive(Clone, Copy)]
pub(super) struct Survey {
    pub matrix: bool,
    /// Some case has a header, so rows without one have lost theirs.
    has_headers: bool,
    /// The number that the input starts with, if it starts with one.
    pub stated_cases: Option<u32>,
}

impl Survey {
    pub fn of(text: &[u8]) -> Self {
        let pieces = |matrix| Lines::new(text, Cursor::new(0, matrix));
        let is_row = |piece: &Piece| piece.kind == Kind::Row;
        let has_cells = pieces(false).any(|piece| is_row(&piece));
        let matrix = !has_cells && pieces(true).any(|piece| is_row(&piece) && !is_zeros(&text[piece.span]));
        let mut after_header = false;
        let mut follows_header = |piece: Piece| {
            let is_header = matches!(piece.kind, Kind::Header { .. });
            std::mem::replace(&mut after_header, is_header) && is_row(&piece)
        };
        let has_headers = (has_cells || matrix) && pieces(matrix).any(&mut follows_header);
        let mut opening = pieces(matrix).map(|piece| piece.kind);
        let stated_cases = match (opening.next(), opening.next()) {
            (Some(Kind::Number(cases)), Some(Kind::Header { .. })) => Some(cases),
            _ => None,
        };
        Self { matrix, has_headers, stated_cases }
    }
}

/// What comes next in the text.
pub(super) enum Next {
    /// With the offset of its start.
    Block(Block, usize),
    Code(Span),
    /// With the offset of its end.
    Damaged(Fault, usize),
    Terminator(Span),
    Nothing,
}

pub(super) struct Scan<'a> {
    text: &'a [u8],
    pub lines: Lines<'a>,
    survey: Survey,
    report: &'a mut Report,
    previous: Option<Piece>,
    /// The lone numbers just passed, and their offsets: a header may be written one number to a line.
    numbers: Vec<(usize, u32)>,
}

impl<'a> Scan<'a> {
    pub fn new(text: &'a [u8], cursor: Cursor, survey: Survey, report: &'a mut Report) -> Self {
        Self { text, lines: Lines::new(text, cursor), survey, report, previous: None, numbers: Vec::new() }
    }

    pub fn find_next(&mut self, after_case: bool) -> Next {
        loop {
            let before = self.lines;
            let Some(piece) = self.lines.next() else { return Next::Nothing };
            if let Some(next) = self.consider(&piece, before, after_case) {
                return next;
            }
            match piece.kind {
                Kind::Number(value) => self.numbers.push((piece.span.start, value)),
                _ => self.numbers.clear(),
            }
            self.numbers.drain(..self.numbers.len().saturating_sub(3));
            self.previous = Some(piece);
        }
    }

    /// `None` to read on. `before` is the position in front of the piece.
    fn consider(&mut self, piece: &Piece, before: Lines<'a>, after_case: bool) -> Option<Next> {
        let (line, alone) = (&self.text[piece.span.clone()], piece.starts_line && piece.ends_line);
        let Survey { matrix, has_headers, .. } = self.survey;
        let lines = self.lines;
        let next_row = || lines.peek().filter(|next| next.kind == Kind::Row);
        match piece.kind {
            // Before any case, it is the statement that says `0 0 0`.
            Kind::End if !after_case && self.previous.is_some() => None,
            Kind::End if alone || after_case && self.previous.is_none() => Some(Next::Terminator(piece.span.clone())),
            Kind::Row if has_headers && is_zeros(line) => Some(Next::Terminator(piece.span.clone())),
            Kind::Code => Some(Next::Code(piece.span.clone())),
            Kind::Header { floors, rows, cols } => {
                let row = next_row();
                // With commas and no rows, it is a line of some program's table.
                let stands_alone = alone && (floors.is_some() || matrix) && !line.contains(&b',');
                let is_header = row.is_some() || stands_alone || piece.starts_line && self.rows_follow_a_remark(cols);
                let shares_line = row.is_some_and(|row| !row.starts_line);
                is_header.then(|| self.under(Header { at: piece.span.start, floors, rows, cols, shares_line }))
            }
            Kind::Row => self.bare_rows(piece, before),
            Kind::Text
                if alone
                    && next_row().is_some_and(|row| {
                        row.blanks_before == 0 && could_be_damaged_row(line, width(&self.text[row.span]))
                    }) =>
            {
                self.bare_rows(piece, before)
            }
            Kind::Text => self.rows_in_prose(piece),
            Kind::End | Kind::Number(_) => None,
        }
    }

    /// As after `1 3 3 // the second case`.
    fn rows_follow_a_remark(&self, cols: u32) -> bool {
        let mut ahead = self.lines;
        let is_row = |next: Piece| next.kind == Kind::Row || could_be_damaged_row(&self.text[next.span], cols as usize);
        ahead.next().is_some_and(|remark| !remark.starts_line && remark.kind == Kind::Text)
            && ahead.next().is_some_and(is_row)
    }

    fn under(&mut self, header: Header) -> Next {
        Next::Block(Block::under(header, self.text, &mut self.lines, self.report), header.at)
    }

    fn bare_rows(&mut self, first: &Piece, before: Lines<'a>) -> Option<Next> {
        self.lines = before;
        if let Some(header) = header_from(&self.numbers) {
            return Some(self.under(header));
        }
        let mut block = Block::bare(self.text, &mut self.lines);
        if !self.survey.has_headers {
            block.add_labelled_floors(self.text, &mut self.lines, self.report);
        }
        let (at, end) = (first.span.start, block.end()?);
        if block.is_decoration(self.text) {
            note_skipped(self.report, first.span.clone());
            None
        } else if let Some(above) = self.previous.as_ref().filter(|above| resembles_header(self.text, above)) {
            let found = self.report.quote(above.span.clone());
            let message = format!("expected a header of three numbers (floors, rows, cols), found {found}");
            Some(Next::Damaged(Fault { at: above.span.start, message }, end))
        } else if self.survey.has_headers {
            Some(Next::Damaged(Fault { at, message: NO_HEADER.into() }, end))
        } else {
            Some(Next::Block(block, at))
        }
    }

    /// A sentence may quote a row or two. More than that is a dungeon that lost its header.
    fn rows_in_prose(&mut self, piece: &Piece) -> Option<Next> {
        let mut rows = tokens(self.text, piece.span.clone()).filter(|token| is_quoted_row(&self.text[token.clone()]));
        let first = rows.next()?;
        if rows.nth(1).is_some() {
            return Some(Next::Damaged(Fault { at: first.start, message: NO_HEADER.into() }, piece.span.end));
        }
        note_skipped(self.report, first);
        None
    }
}

fn note_skipped(report: &mut Report, span: Span) {
    report.note_as("skipped", span.start, &format!("skipped {}, which is in no dungeon", report.quote(span)));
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
