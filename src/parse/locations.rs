//! Where each cell of a case is written, so that a page can point from one to the other.

/// Past this many runs, the rest of a case is not located.
const MOST_RUNS: usize = 1 << 18;

/// `count` cells in a row of the text's order, from the `first`, written `stride` bytes apart.
#[derive(Clone, Copy, Debug)]
struct Run {
    first: u32,
    offset: u32,
    stride: u32,
    count: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Locations(Vec<Run>);

impl Locations {
    /// Cells must come in the order of the text. Those that are not written are left out.
    pub(in crate::parse) fn push(&mut self, nth: usize, offset: usize) {
        let (nth, offset, is_full) = (nth as u32, offset as u32, self.0.len() == MOST_RUNS);
        match self.0.last_mut() {
            Some(run)
                if run.first + run.count == nth
                    && (run.count == 1 || run.offset + run.count * run.stride == offset) =>
            {
                run.stride = (offset - run.offset) / run.count;
                run.count += 1;
            }
            _ if is_full => {}
            _ => self.0.push(Run { first: nth, offset, stride: 1, count: 1 }),
        }
    }
}

#[cfg(any(test, target_arch = "wasm32"))]
impl Locations {
    /// Of a case that the fast path read: a header's line, then rows of `cols` bytes.
    pub(super) fn of_clean(text: &[u8], span: std::ops::Range<usize>, cols: usize) -> Self {
        let is_line_end = |at: usize| matches!(text[at], b'\r' | b'\n');
        let mut at = span.clone().find(|&at| is_line_end(at)).unwrap_or(span.end);
        let mut runs = Vec::new();
        while let Some(row) = (at..span.end).find(|&at| !is_line_end(at)).filter(|_| runs.len() < MOST_RUNS) {
            runs.push(Run { first: (runs.len() * cols) as u32, offset: row as u32, stride: 1, count: cols as u32 });
            at = row + cols;
        }
        Self(runs)
    }

    /// Four numbers for each run: its first cell, offset, stride and count.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.0.iter().flat_map(|run| [run.first, run.offset, run.stride, run.count])
    }
}
