//! The reader: bytes in, dungeons out. `docs/input.md` lists what it accepts.
//!
//! Clean judge input never leaves [`judge`]. At the first case that is not clean, the rest goes
//! through these stages:
//!
//! | Stage | Job |
//! |---|---|
//! | [`decode`] | bytes to text |
//! | [`markup`], [`characters`], [`prefix`] | cleaning, in place (see [`symbols`]) |
//! | [`lines`] | says what each line is: header, row, code or text |
//! | [`scan`], [`blocks`] | find each case, and gather its header and rows |
//! | [`unwrap`], [`spacing`] | find the rows and the cells in them |
//! | [`shape`], [`cells`] | check the rows against the header, and build the dungeon |

mod blocks;
mod cells;
mod characters;
pub(crate) mod decode;
mod judge;
mod lines;
mod locations;
mod markup;
mod prefix;
mod report;
mod scan;
mod shape;
mod spacing;
mod symbols;
mod tolerant;
mod unwrap;

use std::{borrow::Cow, ops::Range};

use crate::dungeon::Dungeon;
use crate::limits::MAX_INPUT;
pub use report::{Note, ParseError};
use tolerant::Tolerant;

/// Everything in an undamaged input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed {
    /// One for each case.
    pub dungeons: Vec<Dungeon>,
    /// The repairs and assumptions that reading took.
    pub notes: Vec<Note>,
}

/// Reads every case, or stops at the first damaged one.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Parsed, ParseError> {
    let mut reader = Reader::new(input.as_ref());
    let dungeons = reader.by_ref().collect::<Result<_, _>>()?;
    Ok(Parsed { dungeons, notes: reader.take_notes() })
}

/// Reads one case at a time. A damaged case is an `Err`, and reading goes on after it.
pub struct Reader<'a> {
    input: Cow<'a, [u8]>,
    tolerant: Option<Tolerant>,
    cases: usize,
    /// Where the latest case lies in the decoded text.
    pub(crate) span: Range<usize>,
    over: bool,
}

impl<'a> Reader<'a> {
    /// Takes the input as it was saved, in any of the encodings that the reader knows.
    pub fn new(input: impl Into<Cow<'a, [u8]>>) -> Self {
        Self { input: input.into(), tolerant: None, cases: 0, span: 0..0, over: false }
    }

    /// The notes made since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        self.tolerant.as_mut().map(Tolerant::take_notes).unwrap_or_default()
    }

    fn read_case(&mut self) -> Option<Result<Dungeon, ParseError>> {
        if self.input.len() > MAX_INPUT {
            self.over = true;
            return Some(Err(ParseError::input_too_long()));
        }
        if self.tolerant.is_none() {
            match judge::read(&self.input, self.span.end) {
                Some(judge::Found::Case(dungeon, span)) => {
                    self.span = span;
                    return Some(Ok(dungeon));
                }
                Some(judge::Found::End) => return None,
                None => self.tolerant = Some(Tolerant::new(&std::mem::take(&mut self.input), self.span.end)),
            }
        }
        let (case, span) = self.tolerant.as_mut()?.read(self.cases)?;
        self.span = span;
        Some(case)
    }
}

#[cfg(any(test, feature = "page"))]
impl Reader<'_> {
    /// Of the latest case, whose rows have `cols` cells.
    pub(crate) fn locations(&mut self, cols: u32) -> locations::Locations {
        match &mut self.tolerant {
            Some(tolerant) => std::mem::take(&mut tolerant.report.locations),
            None => locations::Locations::of_clean(&self.input, self.span.clone(), cols as usize),
        }
    }

    /// If reading has stopped at a `0 0 0` with rows after it, goes on, and gives its place.
    pub(crate) fn resume(&mut self) -> Option<Range<usize>> {
        let tolerant = self.tolerant.as_mut()?;
        let terminator = tolerant.stopped_at.take()?;
        (self.over, tolerant.over) = (false, false);
        Some(terminator)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Dungeon, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.over {
            return None;
        }
        let case = self.read_case();
        self.over |= case.is_none();
        self.cases += 1;
        case
    }
}
