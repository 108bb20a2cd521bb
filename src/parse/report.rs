//! Notes and errors, and finding the line and column of an offset.

use std::{error::Error, fmt};

use serde::Serialize;

use super::locations::Locations;
use super::symbols::Span;
use crate::limits::MAX_INPUT;

/// Meaningless input must not produce a report longer than itself.
const MAX_NOTES: usize = 100;

/// A repair or an assumption that could change what the input means.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Note {
    /// From 1.
    pub line: usize,
    /// From 1, in characters of the original text.
    pub column: usize,
    /// `skipped` or `unread` when rows were left out, and otherwise `assumed`.
    pub code: &'static str,
    /// What was assumed.
    pub message: String,
}

/// A damaged case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ParseError {
    /// From 1.
    pub case: usize,
    /// From 1.
    pub line: usize,
    /// From 1, in characters of the original text.
    pub column: usize,
    /// What was expected, what was found, and the likely cause.
    pub message: String,
}

impl ParseError {
    pub(crate) fn input_too_long() -> Self {
        let message = format!("the input is too long: the limit is {} MiB", MAX_INPUT >> 20);
        Self { case: 1, line: 1, column: 1, message }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}, column {}: case {}: {}", self.line, self.column, self.case, self.message)
    }
}

impl Error for ParseError {}

/// An error at an offset, before it has a line and a column.
pub(super) struct Fault {
    pub at: usize,
    pub message: String,
}

pub(super) fn fault<T>(at: usize, message: impl Into<String>) -> Result<T, Fault> {
    Err(Fault { at, message: message.into() })
}

/// "1 row", "2 rows".
pub(super) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[derive(Clone, Copy)]
struct Place {
    at: usize,
    line: usize,
    column: usize,
}

/// The user's text, and what has been said about it.
pub(super) struct Report {
    pub original: String,
    /// Where the current case starts. Counting on from here keeps the total work linear.
    base: Place,
    notes: Vec<Note>,
    notes_taken: usize,
    /// Of the current case.
    pub locations: Locations,
}

impl Report {
    pub fn new(original: String) -> Self {
        let at = if original.starts_with('\u{feff}') { 3 } else { 0 };
        Self {
            original,
            base: Place { at, line: 1, column: 1 },
            notes: Vec::new(),
            notes_taken: 0,
            locations: Locations::default(),
        }
    }

    /// Nothing before `at` will be reported from now on.
    pub fn pass(&mut self, at: usize) {
        self.base = self.place(at);
    }

    fn place(&self, at: usize) -> Place {
        let bytes = self.original.as_bytes();
        let at = (0..=at.min(bytes.len())).rfind(|&at| self.original.is_char_boundary(at)).unwrap_or(0);
        let mut place = self.base;
        while place.at < at {
            match bytes[place.at..] {
                [b'\r', b'\n', ..] | [0x80..0xc0, ..] => {}
                [b'\r' | b'\n', ..] => (place.line, place.column) = (place.line + 1, 1),
                _ => place.column += 1,
            }
            place.at += 1;
        }
        place
    }

    /// "line 3, column 5".
    pub fn name_place(&self, at: usize) -> String {
        let Place { line, column, .. } = self.place(at);
        format!("line {line}, column {column}")
    }

    /// The user's own words, shortened, with nothing in them that a terminal would act on.
    pub fn quote(&self, span: Span) -> String {
        const LONGEST: usize = 24;
        let start = (0..=span.start).rfind(|&at| self.original.is_char_boundary(at)).unwrap_or(0);
        let letters = self.original[start..].char_indices().take_while(|(offset, _)| start + offset < span.end);
        let mut quoted = String::from("\"");
        for (nth, (_, letter)) in letters.take(LONGEST + 1).enumerate() {
            quoted.push(match letter {
                _ if nth == LONGEST => '…',
                '\t' => '→',
                '\0'..' ' | '\u{7f}'..'\u{a0}' => '\u{fffd}',
                _ => letter,
            });
        }
        quoted + "\""
    }

    pub fn note(&mut self, at: usize, message: &str) {
        self.note_as("assumed", at, message);
    }

    /// Each message is given once, at its first place.
    pub fn note_as(&mut self, code: &'static str, at: usize, message: &str) {
        if self.notes.len() <= MAX_NOTES && self.notes.iter().all(|note| note.message != message) {
            let Place { line, column, .. } = self.place(at);
            let message = if self.notes.len() < MAX_NOTES { message } else { "further notes are left out" };
            self.notes.push(Note { line, column, code, message: message.into() });
        }
    }

    pub fn take_notes(&mut self) -> Vec<Note> {
        let fresh = self.notes[self.notes_taken..].to_vec();
        self.notes_taken = self.notes.len();
        fresh
    }

    pub fn error(&self, case: usize, Fault { at, message }: Fault) -> ParseError {
        let Place { line, column, .. } = self.place(at);
        ParseError { case, line, column, message }
    }
}
