//! Writes one case's result in the form that was asked for.

use std::io::{self, Write};

use dungeon_bfs::{Analysis, Cell, Dungeon, Grouped, MAX_COUNT_BITS, MAX_COUNTED_CELLS, judge_line};
use serde::Serialize;

use crate::args::Output;

#[derive(Serialize)]
struct Record {
    minutes: Option<u32>,
    route: Vec<Cell>,
    #[serde(flatten)]
    analysis: Option<AnalysisRecord>,
}

#[derive(Serialize)]
struct AnalysisRecord {
    routes: Option<String>,
    dig: Vec<Cell>,
}

pub fn case(out: &mut impl Write, dungeon: &Dungeon, form: &Output) -> io::Result<()> {
    if form.code {
        return writeln!(out, "{}", dungeon.share_code());
    }
    let analysis = form.analyse.then(|| dungeon.analyse());
    if form.json {
        let solution = dungeon.solve();
        let analysis = analysis.map(|found| AnalysisRecord { routes: found.routes, dig: found.dig });
        serde_json::to_writer(&mut *out, &Record { minutes: solution.minutes, route: solution.route, analysis })?;
        return writeln!(out);
    }
    let solution = form.route.then(|| dungeon.solve());
    let minutes = solution.as_ref().map_or_else(|| dungeon.minutes(), |solution| solution.minutes);
    writeln!(out, "{}", judge_line(minutes))?;
    if let Some(analysis) = analysis {
        findings(out, &analysis)?;
    }
    solution.map_or(Ok(()), |solution| out.write_all(dungeon.draw_route(&solution.route).as_bytes()))
}

fn findings(out: &mut impl Write, analysis: &Analysis) -> io::Result<()> {
    match analysis.routes.as_deref() {
        Some("1") => writeln!(out, "Shortest routes: 1 (unique)")?,
        Some(count) => writeln!(out, "Shortest routes: {count}")?,
        None => {
            let cells = Grouped(MAX_COUNTED_CELLS);
            writeln!(
                out,
                "Shortest routes: count skipped (past {cells} cells on them, or past 2^{MAX_COUNT_BITS} routes)"
            )?
        }
    }
    if analysis.dig.is_empty() {
        return Ok(());
    }
    let from_one = |cell: &Cell| format!("{},{},{}", cell.floor + 1, cell.row + 1, cell.col + 1);
    let places: Vec<String> = analysis.dig.iter().map(from_one).collect();
    writeln!(out, "Fewest rocks to dig: {} (floor,row,col: {})", places.len(), places.join(" "))
}
