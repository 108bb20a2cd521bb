//! The command line's options.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use dungeon_bfs::{Size, Style};

/// Solves 3D ASCII dungeons (POJ 2251, "Dungeon Master") by breadth-first search.
#[derive(Parser)]
#[command(name = "dungeon", version, args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
#[command(after_help = "Exit status: 0 for success (Trapped! included), 1 for bad input, 2 for a wrong call.")]
pub struct Call {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Dungeon text, share codes or links. Without it, or with -, standard input
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Output {
    /// Print one line of JSON for each case
    #[arg(long, conflicts_with = "route")]
    pub json: bool,
    /// Also print the floors, with the route drawn as < > ^ v, and U or D for a change of floor
    #[arg(long)]
    pub route: bool,
    /// Print each case's share code
    #[arg(long, conflicts_with_all = ["json", "route", "analyse"])]
    pub code: bool,
    /// Add the number of shortest routes and the fewest rocks to dig
    #[arg(long)]
    pub analyse: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a new dungeon in the judge's format
    Generate(Recipe),
}

#[derive(Args)]
pub struct Recipe {
    /// FLOORSxROWSxCOLS
    #[arg(long, default_value = "3x9x11", value_parser = size)]
    pub size: Size,
    /// maze, caves or scatter
    #[arg(long, default_value = "maze")]
    pub style: Style,
    /// The same seed gives the same dungeon. Without it, one is picked and reported
    #[arg(long)]
    pub seed: Option<u64>,
    /// Seal the exit off
    #[arg(long)]
    pub trapped: bool,
}

fn size(text: &str) -> Result<Size, String> {
    let sides: Result<Vec<u32>, _> = text.split(['x', 'X', '×']).map(str::parse).collect();
    match sides.as_deref() {
        Ok(&[floors, rows, cols]) => Size::new(floors, rows, cols).map_err(|limit| limit.to_string()),
        _ => Err("expected three numbers, such as 3x9x11".into()),
    }
}
