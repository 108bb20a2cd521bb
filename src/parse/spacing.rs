//! Decides what the spaces in a case's rows mean: nothing, or open cells.

use super::blocks::{Header, Row};
use super::report::{Fault, Report, fault};
use super::symbols::*;

#[derive(Clone, Copy)]
pub(super) enum Spacing {
    /// Spaces are indentation, or stand between cells.
    Ignored,
    /// Spaces are open cells. Rows start after `indent`, and are padded to `cols`.
    Open { indent: usize, cols: usize },
}

impl Spacing {
    /// The offset of each cell that is written in the row.
    pub fn cells(self, text: &[u8], row: Row) -> impl Iterator<Item = usize> {
        let (start, indent, is_skipped): (_, _, fn(u8) -> bool) = match self {
            Self::Ignored => (row.span().start, 0, is_gap),
            Self::Open { indent, .. } => (line_start(text, row.span().start), indent, is_filler),
        };
        (start..row.span().end).filter(move |&at| !is_skipped(text[at])).skip(indent)
    }

    pub fn width(self, text: &[u8], row: Row) -> usize {
        let written = self.cells(text, row).count();
        match self {
            Self::Ignored => written,
            Self::Open { cols, .. } => written.max(cols),
        }
    }
}

fn columns(text: &[u8], span: Span) -> usize {
    span.len() - count(&text[span], is_filler)
}

fn indent_of(text: &[u8], at: usize) -> usize {
    columns(text, line_start(text, at)..at)
}

fn line_width(text: &[u8], at: usize) -> usize {
    columns(text, line_start(text, at)..line_end(text, at))
}

fn same<T: PartialEq>(rows: &[Row], measure: impl Fn(Span) -> T) -> bool {
    let first = measure(rows[0].span());
    rows.iter().all(|row| measure(row.span()) == first)
}

fn is_spaced_out(text: &[u8], row: Span) -> bool {
    tokens(text, row).all(|token| width(&text[token]) == 1)
}

/// For rows with no `.` in them. Whether their spaces are open cells.
pub(super) fn spaces_are_open(text: &[u8], header: Option<Header>, rows: &[Row]) -> Result<bool, Fault> {
    let all = |test: &dyn Fn(Span) -> bool| rows.iter().all(|row| test(row.span()));
    let fits_header = header.is_some_and(|header| all(&|row| width(&text[row]) == header.cols as usize));
    let even = same(rows, |row| width(&text[row]));
    let at = rows[0].span().start;
    if fits_header {
        Ok(false)
    } else if !all(&|row| !text[row].contains(&b' ')) {
        let alternates =
            |row: Span| is_spaced_out(text, row.clone()) && columns(text, row.clone()) + 1 == 2 * width(&text[row]);
        if header.is_none() && even && same(rows, |row| indent_of(text, row.start)) && all(&alternates) {
            return fault(
                at,
                "the spaces could be open cells, or could stand between the cells: write . for open cells, or add a header",
            );
        }
        Ok(true)
    } else if same(rows, |row| indent_of(text, row.start)) {
        Ok(!even && same(rows, |row| line_width(text, row.start)))
    } else if even && header.is_none() && !same(rows, |row| line_width(text, row.start)) {
        fault(
            at,
            "the leading spaces could be open cells, or could be indentation: write . for open cells, or add a header",
        )
    } else {
        Ok(true)
    }
}

/// Where spaces are ignored, a row is either all of a piece or has a gap after every cell.
pub(super) fn check_gaps(text: &[u8], rows: &[Row], report: &mut Report) -> Result<(), Fault> {
    for row in rows {
        let mut tokens = tokens(text, row.span());
        let (Some(first), Some(_)) = (tokens.next(), tokens.next()) else { continue };
        if !is_spaced_out(text, row.span()) {
            let found = report.quote(first.end..first.end + 1);
            return fault(
                first.end,
                format!("expected a cell, found {found}: a space is open only in a maze with no . in it"),
            );
        }
        report.note(first.end, "ignored the gaps between cells");
    }
    Ok(())
}

/// Measures a maze whose spaces are open, and adds the rows that are nothing but spaces.
pub(super) fn open_spaces(text: &[u8], header: Option<Header>, rows: &mut Vec<Row>) -> Result<Spacing, Fault> {
    let shared = rows.iter().map(|row| indent_of(text, row.span().start)).min().unwrap_or(0);
    let longest = rows.iter().map(|row| indent_of(text, row.span().end)).max().unwrap_or(0);
    let (indent, cols) = match header {
        Some(header) if longest - shared < header.cols as usize => {
            let indent = shared.min(indent_of(text, header.at)).max(longest.saturating_sub(header.cols as usize));
            (indent, header.cols as usize)
        }
        Some(header) => (shared, header.cols as usize),
        None => (shared, longest - shared),
    };
    let blanks = || rows[1..].iter().map(|row| row.blanks_before as usize);
    let stated_rows = header.map(|header| header.floors.unwrap_or(1) as usize * header.rows as usize);
    if stated_rows == Some(rows.len()) {
        return Ok(Spacing::Open { indent, cols });
    }
    let every_blank_is_a_row =
        header.is_some_and(|header| header.rows as usize == rows.len() + blanks().sum::<usize>());
    let is_full_width = |at| line_width(text, at) == indent + cols;
    *rows = with_open_rows(text, rows, |at, between| between && every_blank_is_a_row || is_full_width(at));

    // An empty line may be an open row that lost its spaces, unless other rows kept theirs or a wall rules it out.
    let kept_spaces = rows.iter().any(|row| line_width(text, row.span().end) > indent_of(text, row.span().end));
    let spacing = Spacing::Open { indent, cols };
    let walled = rows.iter().all(|&row| spacing.cells(text, row).next().is_some_and(|at| is_terrain(text[at])));
    let least = rows[1..].iter().map(|row| row.blanks_before).min().filter(|_| rows.len() > 2).unwrap_or(0);
    match rows[1..].iter().find(|row| row.blanks_before > least) {
        Some(row) if header.is_none() && !kept_spaces && !walled => fault(
            row.span().start,
            "the blank line above could end a floor, or could be a row of open cells: write . for open cells, or add a header",
        ),
        _ => Ok(spacing),
    }
}

/// `is_row` is asked about each blank line that touches the maze, and told whether it lies inside.
fn with_open_rows(text: &[u8], rows: &[Row], is_row: impl Fn(usize, bool) -> bool) -> Vec<Row> {
    let is_open_row = |line: &Span, between| trim(text, line.clone()).is_empty() && is_row(line.start, between);
    let mut start = line_start(text, rows[0].span().start);
    while let Some(above) =
        start.checked_sub(1).map(|end| line_start(text, end)..end).filter(|line| is_open_row(line, false))
    {
        start = above.start;
    }
    let mut all = Vec::with_capacity(rows.len());
    let (mut written, mut blanks) = (rows.iter().peekable(), 0);
    while start <= text.len() {
        let line = start..line_end(text, start);
        start = line.end + 1;
        if let Some(row) = written.next_if(|row| row.span().start <= line.end) {
            all.push(Row::new(row.span(), std::mem::take(&mut blanks)));
        } else if is_open_row(&line, written.peek().is_some()) {
            all.push(Row::new(line.start..line.start, std::mem::take(&mut blanks)));
        } else if written.peek().is_some() {
            blanks += 1;
        } else {
            break;
        }
    }
    all
}
