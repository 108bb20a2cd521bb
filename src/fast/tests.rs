use proptest::prelude::*;

use super::flood;
use crate::test_maps::{maps, read, seeded};
use crate::{Dungeon, Search, Size, Style};

fn state(search: &Search) -> impl PartialEq + std::fmt::Debug + use<> {
    let Search { map, queue, front, minute, next_minute, escaped, .. } = search.clone();
    (map, queue, front, minute, next_minute, escaped)
}

#[test]
fn the_flood_leaves_a_long_thin_maze_to_the_queue() {
    let maze = Dungeon::generate(Size::new(30, 30, 30).unwrap(), Style::Maze, 1).unwrap();
    assert_eq!(flood::minutes(&maze), None);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn both_sprints_stop_where_the_plain_search_does(map in maps(4, 6, 8), steps in 0..150_usize) {
        let mut plain = read(&map.text()).search();
        let (mut branching, mut branch_free) = (plain.clone(), plain.clone());
        plain.by_ref().take(steps).for_each(drop);
        branching.sprint::<false>(steps);
        branch_free.sprint::<true>(steps);
        prop_assert_eq!(state(&branching), state(&plain));
        prop_assert_eq!(state(&branch_free), state(&plain));
    }

    #[test]
    fn the_flood_agrees_with_the_plain_search(map in maps(6, 12, 32)) {
        let dungeon = read(&map.text());
        let plain = dungeon.search().find(|step| step.cell == dungeon.exit()).map(|step| step.minute);
        match flood::minutes(&dungeon) {
            Some(minutes) => prop_assert_eq!(minutes, plain),
            None => prop_assert!(dungeon.search().any(|step| step.minute >= 32), "it gave up early"),
        }
    }
}
