//! Finds the rows again when line breaks were lost or became spaces.

use super::blocks::{Block, Header, Row};
use super::report::{Fault, Report, counted, fault};
use super::shape::markdown_hint;
use super::symbols::*;
use crate::grid::Size;

/// Cells follow the header on its line, or each line is whole floors of rows with spaces between.
pub(super) fn is_needed(text: &[u8], header: Header, block: &Block) -> bool {
    let holds_floors = |row: &Row| {
        let widths = || tokens(text, row.span()).map(|token| width(&text[token]));
        widths().all(|cells| cells == header.cols as usize) && widths().count() % header.rows as usize == 0
    };
    let is_split = |row: &Row| tokens(text, row.span()).nth(1).is_some();
    header.shares_line || header.cols > 1 && block.rows.iter().any(is_split) && block.rows.iter().all(holds_floors)
}

pub(super) fn cut_rows(text: &[u8], size: Size, lines: &[Row], report: &mut Report) -> Result<Vec<Row>, Fault> {
    let (cols, expected) = (size.cols as usize, size.cell_count());
    let words = || lines.iter().flat_map(|line| tokens(text, line.span()));
    let first = words().next().unwrap_or_default();
    // Spaces may part cells, rows or floors, but all in the same way.
    let unit = width(&text[first.clone()]);
    let is_unit = [1, cols, cols * size.rows as usize].contains(&unit) || words().nth(1).is_none();
    let unit = if is_unit { unit } else { cols };
    if let Some(odd) = words().find(|word| width(&text[word.clone()]) != unit) {
        let found = width(&text[odd.clone()]);
        return fault(odd.start, format!("expected {} before the next space, found {found}", counted(unit, "cell")));
    }
    let found: usize = lines.iter().map(|line| width(&text[line.span()])).sum();
    if found != expected {
        let hint = if found < expected && found.is_multiple_of(cols) { markdown_hint(text, words(), cols) } else { "" };
        return fault(
            first.start,
            format!("the header says {}, but this has {found}{hint}", counted(expected, "cell")),
        );
    }
    report.note(first.start, &format!("line breaks were lost: cut the cells into rows of {cols}"));
    let mut rows = Vec::with_capacity(expected / cols);
    for line in lines {
        let mut blanks_before = line.blanks_before;
        let mut cells = line.span().filter(|&at| !is_gap(text[at]));
        while let Some(start) = cells.next() {
            let last = cells.by_ref().take(cols - 1).last().unwrap_or(start);
            rows.push(Row::new(start..last + 1, std::mem::take(&mut blanks_before)));
        }
    }
    Ok(rows)
}
