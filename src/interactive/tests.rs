use std::collections::VecDeque;

use proptest::{prelude::*, sample::Index};

use super::edit::Edit;
use super::mistakes::{Mistake, PUSH_CAP, Run};
use super::moment::{ALL_LOOKS, State};
use super::paint::{Atlas, Frame, Picture, Plan, Shades, Tile, details, ink};
use super::predict::Slip;
use super::splice::replace_case;
use super::timeline::Timeline;
use crate::test_maps::{Map, maps, read, seeded};
use crate::{Cell, Direction, Dungeon, Verdict};

fn recorded(dungeon: &Dungeon) -> Timeline {
    let mut timeline = Timeline::new(dungeon);
    while !timeline.record(3) {}
    timeline
}

fn cell(floor: u32, row: u32, col: u32) -> Cell {
    Cell { floor, row, col }
}

fn open_cube() -> Dungeon {
    read(&format!("3 3 3 S{}E", ".".repeat(25)))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn seeking_to_any_look_equals_stepping_there(map in maps(3, 5, 6)) {
        let dungeon = read(&map.text());
        let (size, timeline) = (dungeon.size, recorded(&dungeon));
        let longest_queues = timeline.longest_queues();
        let (mut queue, mut done, mut longest) = (VecDeque::from([dungeon.start]), Vec::new(), 1);
        for (step, taken) in (1..).zip(dungeon.search()) {
            done.extend(queue.pop_front());
            for (looks, look) in (1..).zip(taken.looks()) {
                queue.extend((look.verdict == Verdict::Added).then(|| taken.cell.towards(look.direction)));
                let moment = timeline.moment(step, looks);
                prop_assert!(moment.queue().iter().map(|&index| size.cell(index)).eq(queue.iter().copied()));
                prop_assert_eq!(moment.summary().looks.last().map(|last| last.verdict), Some(look.verdict));
            }
            let moment = timeline.moment(step, ALL_LOOKS);
            let summary = moment.summary();
            longest = longest.max(queue.len() as u32);
            prop_assert_eq!((summary.cell, summary.minute, longest_queues[step]), (Some(taken.cell), taken.minute, longest));
            for (nth, &index) in (0..).zip(moment.queue()) {
                prop_assert_eq!(moment.describe(index).minute, Some(taken.minute + u32::from(nth >= summary.this_minute)));
            }
            for cell in size.cells() {
                let expected = match () {
                    () if done.contains(&cell) => State::Done,
                    () if queue.contains(&cell) => State::Queued,
                    () if dungeon.is_open(cell) => State::Open,
                    () => State::Rock,
                };
                prop_assert_eq!(moment.state(size.index(cell)), expected);
            }
        }
        prop_assert_eq!(timeline.step_count(), done.len());
    }

    #[test]
    fn following_hints_is_a_shortest_route(map in maps(3, 5, 6)) {
        let dungeon = read(&map.text());
        let hints = std::iter::successors(dungeon.hint(dungeon.start), |last| dungeon.hint(last.cell));
        prop_assert_eq!(hints.count() as u32, dungeon.minutes().unwrap_or(0));
    }

    #[test]
    fn a_wrong_runs_picture_does_not_depend_on_the_way_there(map in maps(2, 4, 4), there: Index, back: Index) {
        let dungeon = read(&map.text());
        for mistake in [Mistake::Stack, Mistake::LateMarks, Mistake::Flat] {
            let (mut direct, mut detour) = (Run::new(&dungeon, mistake), Run::new(&dungeon, mistake));
            let steps = direct.step_count() + 1;
            detour.seek(there.index(steps));
            detour.seek(back.index(steps));
            direct.seek(back.index(steps));
            let picture = |run: &Run| dungeon.size.cells().map(|cell| run.detail(dungeon.size.index(cell))).collect::<Vec<_>>();
            prop_assert_eq!(picture(&detour), picture(&direct));
            prop_assert!(detour.waiting_cells().eq(direct.waiting_cells()));
        }
    }

    #[test]
    fn a_stroke_leaves_a_corridor_that_can_be_walked(ends in prop::array::uniform4(0..12_u32)) {
        let (from, to) = (cell(0, ends[0], ends[1]), cell(0, ends[2], ends[3]));
        prop_assume!(from != to);
        let solid = Dungeon::build(crate::Size::new(1, 12, 12).unwrap(), from, to, |_| false);
        let minutes = solid.edited(Edit::Paint { from, to, open: true }).unwrap().minutes();
        prop_assert_eq!(minutes, Some(from.row.abs_diff(to.row) + from.col.abs_diff(to.col)));
    }

    #[test]
    fn editing_one_case_leaves_the_others(maps in prop::collection::vec(maps(2, 3, 4), 3), nth in 0..2_usize, form in 0..4_usize) {
        let clean = maps[0].text() + &maps[1].text();
        let text = [clean.clone(), clean.replace('\n', ""), clean.replace('\n', "\r\n> "), format!("{clean:?}")][form].clone();
        let spliced = replace_case(text.as_bytes(), nth, &read(&maps[2].text()));
        let expected: Vec<String> = [[2, 1], [0, 2]][nth].iter().map(|&map| Map::text(&maps[map])).collect();
        prop_assert_eq!(crate::parse(spliced).unwrap().dungeons.iter().map(Dungeon::to_string).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn an_edit_keeps_headings_and_damaged_cases() {
    let text = "Title\n1 1 3\nS.E\n\n1 1 3\nS?E\n0 0 0\nThe end";
    assert_eq!(replace_case(text.as_bytes(), 0, &read("1 1 3\nS#E")), text.replace("S.E", "S#E"));
}

#[test]
fn stepping_by_minute_stops_when_a_minute_is_done() {
    let timeline = recorded(&open_cube());
    let forwards: Vec<_> =
        std::iter::successors(Some(0), |&step| Some(timeline.minute_boundary(step, true))).take(9).collect();
    assert_eq!(forwards, [0, 1, 4, 10, 17, 23, 26, 27, 27]);
    assert_eq!([27, 12, 10, 1, 0].map(|step| timeline.minute_boundary(step, false)), [26, 10, 4, 0, 0]);
}

#[test]
fn sampling_keeps_the_cells_that_are_dotted() {
    let dungeon = read("1 2 4\nS..#\n#.#E");
    let timeline = recorded(&dungeon);
    let frame = Frame { moment: timeline.moment(2, ALL_LOOKS), shades: &Shades::new(&timeline) };
    let palette: Vec<[u8; 4]> = (0..32).map(|ink| [ink; 4]).collect();
    let tile = Tile { first: cell(0, 0, 0), height: 1, width: 2, x: 0, y: 0 };
    let mut atlas = Atlas {
        size: dungeon.size,
        stride: 2,
        width: 2,
        tiles: vec![tile],
        palette: &palette,
        pixels: vec![[0; 4]; 2],
    };
    atlas.fill(&frame);
    assert_eq!(atlas.pixels, [[ink::FIRST_SHADE; 4], [ink::QUEUED_NEXT; 4]]);
    atlas.dot(cell(0, 1, 3), ink::ROUTE);
    atlas.dot(cell(0, 1, 1), ink::ON_A_ROUTE);
    assert_eq!(atlas.pixels, [[ink::ON_A_ROUTE; 4], [ink::ROUTE; 4]]);
    assert_eq!(details(&frame, dungeon.size, tile).iter().map(|detail| detail[1]).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn the_floor_below_shows_through_a_plan() {
    let dungeon = read("2 1 4\nS.##\n\n#E#.");
    let plan = Plan { timeline: &recorded(&dungeon), ghost: true };
    let inks = [0, 1, 2, 3].map(|col| plan.ink(dungeon.size.index(cell(1, 0, col))));
    assert_eq!(inks, [ink::ROCK_OVER_OPEN, ink::OPEN_OVER_OPEN, ink::ROCK, ink::OPEN]);
}

#[test]
fn each_wrong_prediction_gets_its_cause() {
    let timeline = recorded(&read("2 3 3\nS..\n..#\n..E\n\n..#\n###\n###"));
    let take = |pick| timeline.judge_take(2, pick);
    assert_eq!(take(cell(0, 0, 1)), None);
    assert_eq!(take(cell(1, 0, 0)), Some(Slip::Newest));
    assert_eq!(take(cell(0, 1, 0)), Some(Slip::NotFront));
    assert_eq!(take(cell(0, 0, 0)), Some(Slip::AlreadyDone));
    assert_eq!(take(cell(0, 2, 2)), Some(Slip::NotQueued));
    let join = |pick| timeline.judge_join(2, pick);
    assert_eq!(join(cell(0, 1, 1)), None);
    assert_eq!(join(cell(0, 1, 2)), Some(Slip::Rock));
    assert_eq!(join(cell(0, 0, 0)), Some(Slip::Marked));
    assert_eq!(join(cell(0, 1, 0)), Some(Slip::Diagonal));
    assert_eq!(join(cell(0, 2, 1)), Some(Slip::TooFar));
    let all = [cell(0, 0, 2), cell(0, 1, 1), cell(1, 0, 1)];
    let missing = [1, 2, 3].map(|picked| timeline.judge_all_joined(2, &all[..picked]));
    assert_eq!(missing, [Some(Slip::Missed), Some(Slip::MissedAbove), None]);
}

#[test]
fn a_walk_goes_straight_and_stops_at_the_exit() {
    let dungeon = read("1 2 4\nS.E.\n.#..");
    assert_eq!(dungeon.walk(dungeon.start, cell(0, 0, 3)), [cell(0, 0, 1), cell(0, 0, 2)]);
    assert_eq!(dungeon.walk(dungeon.start, cell(0, 1, 2)), []);
    assert_eq!(dungeon.walk(cell(0, 1, 0), cell(0, 1, 2)), []);
    assert_eq!(
        dungeon.moves(dungeon.start).iter().map(|way| way.direction).collect::<Vec<_>>(),
        [Direction::East, Direction::South]
    );
}

#[test]
fn each_mistake_goes_wrong_in_its_own_way() {
    let late = Run::new(&open_cube(), Mistake::LateMarks);
    assert_eq!((late.minutes, late.tally(usize::MAX).pushes), (Some(6), 271));
    assert_eq!(recorded(&open_cube()).joined(27), 27);

    let ring = read("1 3 3\nS.E\n.#.\n...");
    assert_eq!((ring.minutes(), Run::new(&ring, Mistake::Stack).route_backwards().count() - 1), (Some(2), 6));

    let endless = Run::new(&read("1 1 4\nS.#E"), Mistake::NoMarks);
    assert_eq!((endless.capped, endless.tally(usize::MAX).pushes as usize), (true, PUSH_CAP));

    let flat = Run::new(&open_cube(), Mistake::Flat);
    assert_eq!((flat.minutes, flat.capped, flat.step_count()), (None, false, 9));
}

#[test]
fn reshaping_keeps_the_cells_and_both_ends() {
    let dungeon = read("2 1 3\nS.#\n\n#.E");
    let after = |edit| dungeon.edited(edit).map(|next| next.to_string().replace("\n\n", "/").replace('\n', ":"));
    assert_eq!(after(Edit::AddFloor(0)).unwrap(), "3 1 3:S.#/###/#.E/");
    assert_eq!(after(Edit::CopyFloor(0)).unwrap(), "3 1 3:S.#/..#/#.E/");
    assert_eq!(after(Edit::RemoveFloor(0)).unwrap(), "1 1 3:S.E/");
    assert_eq!(after(Edit::RemoveFloor(1)).unwrap(), "1 1 3:S.E/");
    assert_eq!(after(Edit::Resize([1, 2, 1])).unwrap(), "1 2 1:S:E/");
    assert_eq!(after(Edit::Blank([2, 1, 2])).unwrap(), "2 1 2:S./#E/");
    assert_eq!(after(Edit::MoveStart(cell(1, 0, 0))).unwrap(), "2 1 3:..#/S.E/");
    assert_eq!(after(Edit::MoveExit(cell(0, 0, 0))).unwrap(), "2 1 3:S.#/#.E/");
    assert!(after(Edit::Resize([1, 1, 1])).unwrap_err().contains("at least 2 cells"));
    assert!(after(Edit::Resize([1, 1, 5000])).unwrap_err().contains("4,096"));
}
