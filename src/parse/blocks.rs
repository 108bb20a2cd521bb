//! Gathers a case's rows. It takes every row up to the next header, whatever the header says,
//! so that one too many is reported and not left for the next case.

use super::lines::{Kind, Lines, Piece};
use super::report::Report;
use super::symbols::*;
use crate::limits::MAX_CELLS;

/// Kept small: a legal dungeon can have sixteen million of them.
#[derive(Clone, Copy)]
pub(super) struct Row {
    start: u32,
    end: u32,
    pub blanks_before: u32,
}

impl Row {
    pub fn new(span: Span, blanks_before: u32) -> Self {
        Self { start: span.start as u32, end: span.end as u32, blanks_before }
    }

    pub fn span(self) -> Span {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub at: usize,
    /// Absent from an `R C` header.
    pub floors: Option<u32>,
    pub rows: u32,
    pub cols: u32,
    /// Cells follow on the same line, so line breaks were lost.
    pub shares_line: bool,
}

#[derive(Default)]
pub(super) struct Block {
    pub header: Option<Header>,
    pub rows: Vec<Row>,
    /// Rows were left out, because no legal dungeon has so many.
    pub overflows: bool,
    cells: usize,
    markers: usize,
}

impl Block {
    fn push(&mut self, text: &[u8], span: Span, blanks_before: u32) {
        self.cells += width(&text[span.clone()]);
        self.markers += count(&text[span.clone()], is_marker);
        self.overflows = self.rows.len() == MAX_CELLS as usize;
        if !self.overflows {
            self.rows.push(Row::new(span, blanks_before));
        }
    }

    /// Takes the rows up to the next line of any other kind.
    fn push_rows(&mut self, text: &[u8], lines: &mut Lines, mut extra_blanks: u32) {
        loop {
            let mut ahead = *lines;
            let Some(piece) = ahead.next().filter(|piece| self.takes(text, piece, ahead)) else { return };
            self.push(text, piece.span, piece.blanks_before + std::mem::take(&mut extra_blanks));
            *lines = ahead;
        }
    }

    fn takes(&self, text: &[u8], piece: &Piece, ahead: Lines) -> bool {
        let line = &text[piece.span.clone()];
        match piece.kind {
            Kind::Row => !(self.is_complete() && is_zeros(line)),
            Kind::Text | Kind::Number(_) if piece.starts_line && piece.ends_line => {
                let above = self.rows.last().filter(|_| piece.blanks_before == 0).map(|row| row.span());
                let below =
                    ahead.peek().filter(|next| next.kind == Kind::Row && next.blanks_before == 0).map(|next| next.span);
                let fits = |cols: usize| width(line) == cols && tokens(text, piece.span.clone()).count() == 1;
                let fills_a_gap = match (self.header, &above) {
                    (Some(header), _) => !self.is_complete() && fits(header.cols as usize),
                    (None, Some(above)) => fits(width(&text[above.clone()])) && below.is_some(),
                    (None, None) => false,
                };
                let is_heading = self.is_complete() && line[0] == b'#' && has_word(line);
                fills_a_gap
                    || !is_heading && above.or(below).is_some_and(|row| could_be_damaged_row(line, width(&text[row])))
            }
            _ => false,
        }
    }

    pub fn end(&self) -> Option<usize> {
        Some(self.rows.last()?.span().end)
    }

    fn is_complete(&self) -> bool {
        self.header.is_some_and(|header| {
            let rows = u64::from(header.floors.unwrap_or(1)) * u64::from(header.rows);
            self.rows.len() as u64 >= rows || self.cells as u64 >= rows.saturating_mul(header.cols.into())
        })
    }

    /// The rows under a header. Text may stand between them, as a floor's label does.
    pub fn under(header: Header, text: &[u8], lines: &mut Lines, report: &mut Report) -> Self {
        let mut block = Self { header: Some(header), ..Self::default() };
        block.push_rows(text, lines, 0);
        while !block.is_complete() {
            let Some((label, after)) = past_text(*lines) else { break };
            let (rows, blanks) = (block.rows.len(), label.blanks_before + 1);
            *lines = after;
            block.push_rows(text, lines, blanks);
            if rows > 0 {
                note_label(report, label);
            }
        }
        block
    }

    /// The rows up to the next text.
    pub fn bare(text: &[u8], lines: &mut Lines) -> Self {
        let mut block = Self::default();
        block.push_rows(text, lines, 0);
        block
    }

    /// Without a header, rows after a label are another floor, unless they are another maze.
    pub fn add_labelled_floors(&mut self, text: &[u8], lines: &mut Lines, report: &mut Report) {
        while let Some((label, mut after)) = past_text(*lines) {
            let next = Self::bare(text, &mut after);
            let widths_differ = width(&text[next.rows[0].span()]) != width(&text[self.rows[0].span()]);
            let is_another_maze = self.markers >= 2 && next.markers > 0 || lines.cursor.matrix;
            if is_another_maze || widths_differ && (self.is_decoration(text) || next.is_decoration(text)) {
                return;
            }
            for (nth, row) in next.rows.iter().enumerate() {
                self.push(text, row.span(), row.blanks_before + if nth == 0 { label.blanks_before + 1 } else { 0 });
            }
            note_label(report, label);
            *lines = after;
        }
    }

    /// A rule of `#`, a lone `...` or a problem's letter: rows that cannot be a dungeon.
    pub fn is_decoration(&self, text: &[u8]) -> bool {
        let is_plain = |row: &Row| {
            let line = &text[row.span()];
            !line[0].is_ascii_digit()
                && (self.rows.len() == 1 || line.iter().all(|&byte| byte == line[0] || is_gap(byte)))
        };
        self.markers < 2 && self.rows.iter().all(is_plain)
    }
}

/// Skips lines of text, if a row follows them. Gives the first of them too.
fn past_text(mut lines: Lines) -> Option<(Piece, Lines)> {
    let label = lines.next().filter(|piece| piece.kind == Kind::Text)?;
    loop {
        let before = lines;
        match lines.next()?.kind {
            Kind::Row => return Some((label, before)),
            Kind::Text => {}
            _ => return None,
        }
    }
}

fn note_label(report: &mut Report, label: Piece) {
    report.note(label.span.start, "read the text between rows as a break between floors");
}

/// For a line of text that touches a row of `cols` cells: it has cells and no words, or it has a
/// whole row with words beside it, as in `.#. // corridor`.
pub(super) fn could_be_damaged_row(line: &[u8], cols: usize) -> bool {
    let is_cell = |byte| is_terrain(byte) || is_marker(byte) || is_filler(byte);
    let first = &line[..skip(line, 0..line.len(), is_cell)];
    let last = &line[tokens(line, 0..line.len()).last().unwrap_or_default()];
    let is_row = |cells: &[u8]| width(cells) == cols && count(cells, is_terrain) > 0 && looks_like_row(cells);
    (line.contains(&b'#') || count(line, is_terrain) > 1) && !has_word(line) || is_row(first) || is_row(last)
}

/// In a matrix, `0 0 0` is a row until the header's rows are all there.
pub(super) fn is_zeros(line: &[u8]) -> bool {
    line.iter().filter(|&&byte| !is_filler(byte)).eq(b"0 0 0")
}
