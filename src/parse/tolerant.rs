//! Walks the cleaned text from case to case, and sends each through the later stages.

use super::blocks::is_zeros;
use super::lines::{Cursor, Kind, Lines, Piece};
use super::report::{Fault, Note, ParseError, Report, counted, fault};
use super::scan::{Next, Scan, Survey};
use super::symbols::*;
use super::{cells, characters, decode::decode, markup, prefix};
use crate::limits::{Grouped, MAX_INPUT};
use crate::{dungeon::Dungeon, share};

const NO_DUNGEON: &str =
    "no dungeon found: expected a line \"floors rows cols\", then rows of # and . with one S and one E";

pub(super) struct Tolerant {
    text: Vec<u8>,
    pub report: Report,
    cursor: Cursor,
    survey: Survey,
    /// A few characters of share code can stand for millions of cells.
    cells_from_codes: usize,
    pub over: bool,
    /// The `0 0 0` that rows follow.
    pub stopped_at: Option<Span>,
}

impl Tolerant {
    /// Reading starts at `from`: the fast path has taken the cases before it.
    pub fn new(input: &[u8], from: usize) -> Self {
        let original = decode(input).into_owned();
        let mut text = original.clone().into_bytes();
        markup::remove(&mut text);
        characters::to_ascii(&mut text);
        prefix::remove(&mut text);
        let survey = Survey::of(&text);
        let (report, cursor) = (Report::new(original), Cursor::new(from, survey.matrix));
        Self { text, report, cursor, survey, cells_from_codes: 0, over: false, stopped_at: None }
    }

    pub fn take_notes(&mut self) -> Vec<Note> {
        self.report.take_notes()
    }

    /// The next case and where it lies. `cases` have been read so far.
    pub fn read(&mut self, cases: usize) -> Option<(Result<Dungeon, ParseError>, Span)> {
        if self.over {
            return None;
        }
        self.report.locations = Default::default();
        let mut scan = Scan::new(&self.text, self.cursor, self.survey, &mut self.report);
        let next = scan.find_next(cases > 0);
        self.cursor = scan.lines.cursor;
        let (case, span) = match next {
            Next::Block(block, start) => {
                let span = start..block.end().unwrap_or(start);
                self.report.pass(line_start_nearby(&self.text, start));
                self.note_repairs(span.clone());
                (cells::read(&self.text, block, self.survey.matrix, &mut self.report), span)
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
            Next::Terminator(span) => {
                self.finish(cases, span);
                return None;
            }
            Next::Nothing => {
                self.finish(cases, 0..0);
                return None;
            }
        };
        let case = case.map_err(|fault| self.report.error(cases + 1, fault));
        self.report.pass(span.end);
        Some((case, span))
    }

    fn read_code(&mut self, span: Span) -> Result<Dungeon, Fault> {
        let code: Vec<u8> = self.text[span.clone()].iter().copied().filter(|&byte| !is_filler(byte)).collect();
        let admit = |size: crate::Size| {
            self.cells_from_codes = self.cells_from_codes.saturating_add(size.cell_count());
            let within = self.cells_from_codes <= MAX_INPUT;
            within
                .then_some(())
                .ok_or_else(|| format!("the limit is {} cells in all of an input's share codes", Grouped(MAX_INPUT)))
        };
        share::decode(&code, admit).or_else(|message| fault(span.start, message))
    }

    /// Cleaning touched prose too, but only what it did inside a case is worth a note.
    fn note_repairs(&mut self, span: Span) {
        /// The one repair that leaves no filler: its three bytes all become cells.
        const ELLIPSIS: u8 = 7;
        let mut seen = 0_u8;
        for at in line_start_nearby(&self.text, span.start)..span.end {
            let (kind, message) = match self.text[at] {
                HTML => (HTML, "read the text as HTML"),
                ESCAPE => (ESCAPE, "removed Markdown's backslashes"),
                QUOTE => (QUOTE, "read the text as a quoted string"),
                WIDE => (WIDE, "read full-width characters as plain ones"),
                PREFIX => (PREFIX, "removed the prefix that the lines share"),
                b'.' if self.report.original.as_bytes()[at] == 0xe2 => (ELLIPSIS, "read … as three open cells"),
                _ => continue,
            };
            if seen >> kind & 1 == 0 {
                self.report.note(at, message);
            }
            seen |= 1 << kind;
        }
    }

    fn finish(&mut self, cases: usize, terminator: Span) {
        self.over = true;
        let mut rest = Lines::new(&self.text, self.cursor);
        let is_dungeon =
            |piece: &Piece| matches!(piece.kind, Kind::Row | Kind::Code) && !is_zeros(&self.text[piece.span.clone()]);
        if let Some(piece) = rest.find(is_dungeon) {
            self.report.note_as("unread", piece.span.start, "reading stopped at 0 0 0, but more dungeon rows follow");
            self.stopped_at = Some(terminator);
        }
        if let Some(stated) = self.survey.stated_cases.filter(|&stated| stated as usize != cases) {
            let message =
                format!("the first line says {}, but the input has {cases}", counted(stated as usize, "case"));
            self.report.note(self.text.len(), &message);
        }
    }
}

/// Takes in what cleaning removed in front of a case, without walking back along a whole line.
fn line_start_nearby(text: &[u8], at: usize) -> usize {
    skip_back(text, 0..at, is_space)
}
