use carom_exact::{Hit, Rational, Segment, Vector};

use crate::{Dice, number, segment};

/// A point into the floor from (0, 0) to (4, 0).
fn into_floor([x, y]: [i32; 2], [dx, dy]: [i32; 2]) -> Option<Hit> {
    segment([0, 0], [4, 0]).hit_by(&Vector::new(x, y), &Vector::new(dx, dy))
}

#[test]
fn a_vector_splits_along_and_across_a_direction() {
    let (vector, direction) = (Vector::new(3, 1), Vector::new(2, 4));
    assert_eq!((vector.dot(&direction), vector.cross(&direction)), (10.into(), 10.into()));
    assert_eq!(vector.project_onto(&direction), Vector::new(1, 2));
    assert_eq!(vector.reject_from(&direction), Vector::new(2, -1));
    assert_eq!(vector.reflect(&direction), Vector::new(1, -3));
    assert_eq!(vector.reflect(&Vector::ZERO), vector);
}

#[test]
fn the_normal_faces_the_side_that_the_point_came_from() {
    let hit = into_floor([0, 1], [2, -3]).unwrap();
    assert_eq!((hit.time, hit.point), (number("1/3"), Vector::new(number("2/3"), 0)));
    assert_eq!(hit.normal, Vector::new(0, 3));
    assert_eq!(into_floor([0, -1], [2, 3]).unwrap().normal, Vector::new(0, -3));
}

#[test]
fn either_end_is_hit_and_beyond_it_is_not() {
    assert_eq!(into_floor([0, 1], [0, -2]).unwrap().point, Vector::new(0, 0));
    assert_eq!(into_floor([3, 1], [2, -2]).unwrap().point, Vector::new(4, 0));
    assert_eq!(into_floor([4, 1], [1, -1_000_000]), None);
}

#[test]
fn a_path_that_ends_on_the_segment_hits_and_one_that_starts_there_does_not() {
    assert_eq!(into_floor([1, 2], [0, -2]).unwrap().time, Rational::ONE);
    assert_eq!(into_floor([1, 3], [0, -2]), None);
    assert_eq!(into_floor([1, 0], [0, -2]), None);
}

#[test]
fn a_parallel_path_misses() {
    assert_eq!(into_floor([-1, 1], [9, 0]), None);
}

#[test]
fn a_collinear_path_misses() {
    assert_eq!(into_floor([-1, 0], [9, 0]), None);
}

#[test]
fn a_point_at_rest_hits_nothing() {
    assert_eq!([into_floor([1, 0], [0, 0]), into_floor([1, 1], [0, 0])], [None, None]);
}

#[test]
fn a_segment_of_no_length_is_never_hit() {
    assert_eq!(segment([1, 1], [1, 1]).hit_by(&Vector::ZERO, &Vector::new(2, 2)), None);
}

#[test]
fn random_hits_agree_with_the_textbook_formula() {
    let (mut dice, mut hits) = (Dice(3), 0);
    for bits in [2, 3, 12, 40, 100].repeat(600) {
        let [start, motion, from, to] = [(); 4].map(|()| dice.vector(bits));
        let (edge, gap) = (&to - &from, &from - &start);
        let share = |other: &Vector| gap.cross(other).checked_div(&motion.cross(&edge));
        let within = |share: &Rational| (Rational::ZERO..=Rational::ONE).contains(share);
        let time = share(&motion).filter(within).and(share(&edge).filter(within));
        let expected = time.filter(Rational::is_positive).map(|time| {
            hits += 1;
            (&start + &motion * &time, time, -motion.reject_from(&edge))
        });
        let hit = Segment::new(from, to).hit_by(&start, &motion);
        assert_eq!(hit.map(|hit| (hit.point, hit.time, hit.normal)), expected);
    }
    assert!(hits > 200, "only {hits} hits");
}

#[test]
fn distance_to_a_point_is_from_the_face_or_the_nearer_end() {
    let distance = |x, y| segment([0, 0], [2, 1]).distance_squared_to_point(&Vector::new(x, y));
    assert_eq!([distance(0, 1), distance(-3, -4), distance(3, 3)], ["4/5", "25", "5"].map(number));
    assert_eq!(segment([1, 1], [1, 1]).distance_squared_to_point(&Vector::ZERO), 2.into());
}

#[test]
fn the_closest_point_is_on_the_segment_at_the_least_distance() {
    let mut dice = Dice(4);
    for bits in [2, 12].repeat(300) {
        let (wall, point) = (Segment::new(dice.vector(bits), dice.vector(bits)), dice.vector(bits));
        let closest = wall.closest_point(&point);
        assert!(wall.contains(&closest));
        assert_eq!((closest - &point).length_squared(), wall.distance_squared_to_point(&point));
    }
}

#[test]
fn distance_between_segments_covers_each_way_of_lying() {
    let cases = [
        ("crossing", [1, -1], [2, 1], "0"),
        ("touching", [1, 0], [1, 5], "0"),
        ("overlapping in line", [3, 0], [9, 0], "0"),
        ("apart in line", [7, 0], [9, 0], "9"),
        ("parallel", [-9, 2], [9, 2], "4"),
        ("passing the end", [4, 1], [6, -1], "1/2"),
        ("a point", [2, 3], [2, 3], "9"),
    ];
    for (name, from, to, expected) in cases {
        let (floor, other) = (segment([0, 0], [4, 0]), segment(from, to));
        assert_eq!(floor.distance_squared_to_segment(&other), number(expected), "{name}");
        assert_eq!(other.distance_squared_to_segment(&floor), number(expected), "{name}");
    }
}
