use carom_exact::{Flight, FlightError, Segment, Vector};

use crate::{number, segment};

fn triangle() -> [Segment; 3] {
    [segment([0, 0], [17, 2]), segment([17, 2], [5, 13]), segment([5, 13], [0, 0])]
}

/// The velocity of a point from (-1, 2) after it has met whatever is at the origin.
fn rebound(walls: &[Segment]) -> Vector {
    let mut flight = Flight::new(Vector::new(-1, 2), Vector::new(2, -4));
    assert_eq!(flight.step(walls).unwrap(), [Vector::ZERO]);
    flight.velocity().clone()
}

#[test]
fn a_corner_or_a_free_end_sends_a_point_straight_back() {
    let (left, back) = (segment([-5, 0], [0, 0]), Vector::new(-2, 4));
    assert_eq!(rebound(&[left.clone(), segment([0, 0], [3, 4])]), back);
    assert_eq!(rebound(&[left.clone(), segment([0, 0], [3, -4])]), back);
    assert_eq!(rebound(&[segment([-5, 0], [5, 0]), segment([0, 0], [3, 4])]), back);
    assert_eq!(rebound(&[left]), back);
}

#[test]
fn a_seam_or_a_wall_behind_is_a_flat_face() {
    let mirrored = Vector::new(2, 4);
    assert_eq!(rebound(&[segment([-5, 0], [0, 0]), segment([5, 0], [0, 0])]), mirrored);
    assert_eq!(rebound(&[segment([0, 0], [1, -4]), segment([-5, 0], [5, 0])]), mirrored);
}

#[test]
fn a_bounce_at_the_end_of_a_tick_happens_once() {
    let floor = [segment([-5, 0], [5, 0])];
    let mut flight = Flight::new(Vector::new(0, 1), Vector::new(1, -1));
    assert_eq!([(); 2].map(|()| flight.step(&floor).unwrap().len()), [1, 0]);
    assert_eq!(flight.at(), &Vector::new(2, 1));
}

#[test]
fn a_long_flight_keeps_its_speed_and_retraces_its_path_exactly() {
    let (walls, start) = (triangle(), Vector::new(6, 5));
    let fly = |mut flight: Flight| {
        (0..400).for_each(|_| drop(flight.step(&walls).unwrap()));
        flight
    };
    let out = fly(Flight::new(start.clone(), Vector::new(3, 1)));
    assert!(out.bits() > 128);
    assert_eq!(out.velocity().length_squared(), 10.into());
    assert_eq!(fly(Flight::new(out.at().clone(), -out.velocity())).at(), &start);
}

#[test]
fn the_cap_on_bits_stops_the_flight_where_it_was() {
    let mut flight = Flight::new(Vector::new(6, 5), Vector::new(300, 100)).max_bits(32);
    let before = flight.clone();
    assert_eq!(flight.step(&triangle()), Err(FlightError::TooManyBits(32)));
    assert_eq!(flight, before);
}

#[test]
fn endless_bounces_in_a_hairline_gap_are_refused() {
    let gap = number("1e-12");
    let roof = Segment::new(Vector::new(-1, gap.clone()), Vector::new(1, gap));
    let mut flight = Flight::new(Vector::ZERO, Vector::new(0, 1));
    assert_eq!(flight.step(&[roof, segment([-1, 0], [1, 0])]), Err(FlightError::TooManyBounces));
}
