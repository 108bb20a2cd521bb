//! Measures a case's rows, and holds them to the header or, without one, to each other.

use super::blocks::{Header, Row};
use super::report::{Fault, counted, fault};
use super::spacing::Spacing;
use super::symbols::*;
use crate::grid::Size;

/// Blank lines group the rows into floors. A blank line after every row is only double spacing.
fn groups(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    let least = rows.iter().skip(1).map(|row| row.blanks_before).min().unwrap_or(0);
    rows.chunk_by(move |_, next| next.blanks_before == least)
}

pub(super) fn check_header(header: Header) -> Result<Size, Fault> {
    Size::new(header.floors.unwrap_or(1), header.rows, header.cols)
        .or_else(|limit| fault(header.at, format!("the header's size is refused: {limit}")))
}

/// Markdown shows a line of only `#` as an empty heading, so copying the page loses it.
pub(super) fn markdown_hint(text: &[u8], mut rows: impl Iterator<Item = Span>, cols: usize) -> &'static str {
    if rows.any(|row| count(&text[row], |byte| byte == b'#') == cols) {
        ""
    } else {
        "; if this came from a web page, Markdown may have eaten the rows that are all #"
    }
}

/// The size that the rows have.
pub(super) fn measure(text: &[u8], header: Option<Header>, rows: &[Row], spacing: Spacing) -> Result<Size, Fault> {
    let at = rows[0].span().start;
    let first_cols = spacing.width(text, rows[0]);
    let (floors, first_rows) = (groups(rows).count(), groups(rows).next().map_or(0, <[Row]>::len));
    let size = match header {
        Some(header) => check_header(header)?,
        None => {
            let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
            let cols = usual(rows.iter().map(|&row| spacing.width(text, row)));
            let height = usual(groups(rows).map(<[Row]>::len));
            Size::new(side(floors), side(height), side(cols))
                .or_else(|limit| fault(at, format!("these rows are refused: {limit}")))?
        }
    };
    let [want_floors, want_rows, want_cols] = size.sides().map(|side| side as usize);
    let odd_row = |cols| rows.iter().find(|&&row| spacing.width(text, row) != cols);
    let odd_floor = |height| groups(rows).enumerate().find(|(_, floor)| floor.len() != height);
    let short_of_rows = rows.len() < want_floors * want_rows;
    let eaten = if short_of_rows { markdown_hint(text, rows.iter().map(|row| row.span()), want_cols) } else { "" };
    let says = if header.is_some() { "the header says" } else { "the others have" };
    let header_at = header.map_or(at, |header| header.at);

    if let Some(&row) = odd_row(want_cols) {
        if rows.len() > 1 && odd_row(first_cols).is_none() {
            let height = if floors == 1 && rows.len().is_multiple_of(want_floors) {
                rows.len() / want_floors
            } else {
                first_rows
            };
            let cause =
                if (height, first_cols) == (want_cols, want_rows) { "; are rows and cols swapped?" } else { "" };
            let (said, found) = (counted(want_rows, "row"), counted(height, "row"));
            return fault(
                header_at,
                format!("{says} {said} of {want_cols}, but these are {found} of {first_cols}{cause}"),
            );
        }
        let found = spacing.width(text, row);
        let place = spacing.cells(text, row).nth(want_cols).unwrap_or(row.span().end);
        let cause = if found < want_cols { "too short" } else { "too long" };
        return fault(place, format!("this row is {cause}: {says} {}, but it has {found}", counted(want_cols, "cell")));
    }
    if let Some((nth, floor)) = odd_floor(want_rows).filter(|_| floors > 1) {
        let said = counted(want_rows, "row");
        if odd_floor(first_rows).is_none() {
            let cause =
                if (floors, first_rows) == (want_rows, want_floors) { "; are floors and rows swapped?" } else { eaten };
            let (stated, found) = (counted(want_floors, "floor"), counted(floors, "floor"));
            return fault(
                header_at,
                format!("{says} {stated} of {said}, but blank lines make {found} of {first_rows}{cause}"),
            );
        }
        let place = floor.get(want_rows).unwrap_or(&floor[0]).span().start;
        let cause = match (floor.len() < want_rows, rows.len() == want_floors * want_rows) {
            (_, true) => "a blank line is missing or out of place",
            (true, _) => "a row is missing",
            (false, _) => "there is a row too many",
        };
        return fault(
            place,
            format!("{cause}: {says} {said} to a floor, but floor {} has {}{eaten}", nth + 1, floor.len()),
        );
    }
    if rows.len() != want_floors * want_rows {
        let place = rows.get(want_floors * want_rows).map_or(rows[rows.len() - 1].span().end, |row| row.span().start);
        let cause = if short_of_rows { "rows are missing" } else { "there are too many rows" };
        let (stated, said) = (counted(want_floors, "floor"), counted(want_rows, "row"));
        return fault(
            place,
            format!("{cause}: {says} {stated} of {said}, but this has {} in all{eaten}", counted(rows.len(), "row")),
        );
    }
    Ok(size)
}

/// The majority's value if there is one (Boyer and Moore's vote), so that the odd one is blamed.
fn usual(values: impl Iterator<Item = usize>) -> usize {
    let vote = |(leader, lead), value| match lead {
        0 => (value, 1),
        _ if value == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    values.fold((0, 0_usize), vote).0
}
