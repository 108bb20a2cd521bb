//! Turns a block of rows into a dungeon: picks the alphabet, and finds the start and the exit.

use super::blocks::{Block, Row};
use super::report::{Fault, Report, counted, fault};
use super::spacing::{self, Spacing};
use super::{shape, unwrap};
use crate::dungeon::Dungeon;
use crate::grid::{Cell, Size, SizeError};

/// The characters of one dialect, in upper case. A matrix has no start or exit of its own.
#[derive(Clone, Copy)]
struct Alphabet {
    rock: u8,
    open: u8,
    ends: Option<[u8; 2]>,
}

pub(super) fn read(text: &[u8], mut block: Block, matrix: bool, report: &mut Report) -> Result<Dungeon, Fault> {
    let header = block.header;
    let mut unwrapped = false;
    if let Some(header) = header {
        let size = shape::check_header(header)?;
        if block.rows.is_empty() {
            let hint = "expected rows of # and . under it";
            return fault(header.at, format!("this header has no rows: {hint}"));
        }
        unwrapped = unwrap::is_needed(text, header, &block);
        if unwrapped {
            block.rows = unwrap::cut_rows(text, size, &block.rows, report)?;
        }
    }
    let rows = &mut block.rows;
    let at = rows[0].span().start;
    if block.overflows {
        return fault(at, format!("these rows are refused: {}", SizeError::TooManyCells));
    }
    let mut alphabet = Alphabet::of(text, rows, matrix);
    let on_own_lines =
        !unwrapped && rows.windows(2).all(|pair| text[pair[0].span().end..pair[1].span().start].contains(&b'\n'));
    if alphabet.open == b' '
        && !(on_own_lines && (alphabet.rock == b'%' || spacing::spaces_are_open(text, header, rows)?))
    {
        alphabet.open = b'.';
    }
    let spacing = if alphabet.open == b' ' { spacing::open_spaces(text, header, rows)? } else { Spacing::Ignored };
    alphabet.check(text, rows, spacing, report)?;
    if alphabet.open != b' ' {
        spacing::check_gaps(text, rows, report)?;
    }
    let size = shape::measure(text, header, rows, spacing)?;
    let dungeon = alphabet.build(text, rows, spacing, size, report)?;
    if header.is_none_or(|header| header.floors.is_none()) {
        let (floors, rows) = (counted(size.floors as usize, "floor"), counted(size.rows as usize, "row"));
        report
            .note(header.map_or(at, |header| header.at), &format!("read this as {floors} of {rows} of {}", size.cols));
    }
    alphabet.note(at, report);
    Ok(dungeon)
}

impl Alphabet {
    /// Rows with no `.` get a space for open, which [`spacing`] may overrule.
    fn of(text: &[u8], rows: &[Row], matrix: bool) -> Self {
        if matrix {
            let open = if text[rows[0].span().start] == b'1' { b'1' } else { b'0' };
            return Self { rock: open ^ 1, open, ends: None };
        }
        let mut present = 0_u128;
        for row in rows {
            present = text[row.span()].iter().fold(present, |set, byte| set | 1 << (byte.to_ascii_uppercase() & 0x7f));
        }
        let has = |byte: u8| present >> byte & 1 == 1;
        if has(b'%') && has(b'P') && !has(b'#') {
            return Self { rock: b'%', open: b' ', ends: Some(*b"P.") };
        }
        let ends = match [b'E', b'G', b'T'].into_iter().find(|&exit| has(exit)) {
            None if !has(b'S') && (has(b'A') || has(b'B')) => *b"AB",
            exit => [b'S', exit.unwrap_or(b'E')],
        };
        Self { rock: b'#', open: if has(b'.') { b'.' } else { b' ' }, ends: Some(ends) }
    }

    fn check(self, text: &[u8], rows: &[Row], spacing: Spacing, report: &mut Report) -> Result<(), Fault> {
        let [start, exit] = self.ends.unwrap_or([self.open; 2]);
        for at in rows.iter().flat_map(|&row| spacing.cells(text, row)) {
            if text[at] == self.rock || text[at] == self.open {
                continue;
            }
            if ![start, exit].contains(&text[at].to_ascii_uppercase()) {
                let [rock, open] = [self.rock, self.open].map(name);
                let ends = self
                    .ends
                    .map_or(String::new(), |_| format!(", {} for the start, {} for the exit", name(start), name(exit)));
                let found = report.quote(at..at + 1);
                let hint = if found.contains('\u{fffd}') { "; try saving the file as UTF-8" } else { "" };
                return fault(
                    at,
                    format!("expected a cell ({rock} for rock, {open} for open{ends}), found {found}{hint}"),
                );
            }
            if text[at].is_ascii_lowercase() {
                report.note(at, "read lower-case letters as upper case");
            }
        }
        Ok(())
    }

    fn build(
        self,
        text: &[u8],
        rows: &[Row],
        spacing: Spacing,
        size: Size,
        report: &mut Report,
    ) -> Result<Dungeon, Fault> {
        let mut dungeon = Dungeon::corner_to_corner(size, |_| true);
        let mut found: [Option<(Cell, usize)>; 2] = [None; 2];
        let roles = ["start", "exit"];
        for (line, &row) in (0..).zip(rows) {
            for (col, at) in (0..).zip(spacing.cells(text, row)) {
                let cell = Cell { floor: line / size.rows, row: line % size.rows, col };
                let letter = text[at].to_ascii_uppercase();
                if cfg!(any(test, feature = "page")) {
                    report.locations.push((line * size.cols + col) as usize, at);
                }
                if letter == self.rock {
                    dungeon.set_open(cell, false);
                } else if let Some(end) = self.ends.and_then(|ends| ends.iter().position(|&end| end == letter))
                    && let Some((_, first)) = found[end].replace((cell, at))
                {
                    let (role, first) = (roles[end], report.name_place(first));
                    return fault(
                        at,
                        format!("expected one {role} ({}), found a second; the first is at {first}", name(letter)),
                    );
                }
            }
        }
        let at = rows[0].span().start;
        let Some(ends) = self.ends else {
            return check_matrix(&dungeon).map(|()| dungeon).or_else(|message| fault(at, message));
        };
        let place = |end: usize| match found[end] {
            Some((cell, _)) => Ok(cell),
            None => fault(at, format!("expected one {} ({}) in these rows, found none", roles[end], name(ends[end]))),
        };
        (dungeon.start, dungeon.exit) = (place(0)?, place(1)?);
        Ok(dungeon)
    }

    fn note(self, at: usize, report: &mut Report) {
        if self.open == b' ' {
            report.note(at, "read spaces as open cells");
        }
        match self.ends {
            Some([b'S', b'E']) => {}
            Some([start, exit]) => {
                report.note(at, &format!("read {} as the start and {} as the exit", name(start), name(exit)))
            }
            None => report
                .note(at, &format!("read {} as open, from the top-left corner to the bottom-right", name(self.open))),
        }
    }
}

/// A matrix says which digit is open only by its corners.
fn check_matrix(dungeon: &Dungeon) -> Result<(), &'static str> {
    let last = dungeon.size.last_cell();
    let mut border =
        dungeon.size.cells().filter(|cell| [0, last.row].contains(&cell.row) || [0, last.col].contains(&cell.col));
    if !dungeon.is_open(last) {
        Err(
            "the top-left and bottom-right corners differ, so either 0 or 1 could be open: write the maze with # . S and E",
        )
    } else if border.all(|cell| dungeon.is_open(cell)) {
        Err("the whole border is one digit, which could be a wall or could be open: write the maze with # . S and E")
    } else {
        Ok(())
    }
}

fn name(byte: u8) -> String {
    if byte == b' ' { "a space".into() } else { char::from(byte).into() }
}
