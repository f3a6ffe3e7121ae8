//! A moving point into a segment, exactly: the time, point and normal, in lowest terms.

use std::{
    fmt::Display,
    hint::black_box,
    ops::{Add, Div, Mul, Sub},
};

use carom_exact::{Rational, Segment, Vector};

use crate::{
    dice::Dice,
    measure::{rounds, seconds},
    report::{Row, Target},
};

const CASES: usize = 2000;

/// The start, the motion and the segment's two ends, as numerators and denominators.
type Case = [(i64, i64); 8];

struct Contestant {
    name: &'static str,
    /// Every answer as text, to check that all agree.
    answers: Vec<String>,
    run: Box<dyn Fn()>,
}

impl Contestant {
    fn new<I: 'static, T: Display>(
        name: &'static str,
        inputs: Vec<I>,
        collide: impl Fn(&I) -> Option<[T; 5]> + 'static,
    ) -> Self {
        let text = |input| collide(input).unwrap().map(|number| number.to_string()).join(" ");
        let answers = inputs.iter().map(text).collect();
        let run = move || inputs.iter().for_each(|input| drop(black_box(collide(input))));
        Self { name, answers, run: Box::new(run) }
    }
}

fn arguments(case: &Case) -> (Segment, Vector, Vector) {
    let number = |k: usize| Rational::new(case[k].0.into(), case[k].1.into());
    let [start, motion, from, to] = [0, 2, 4, 6].map(|k| Vector::new(number(k), number(k + 1)));
    (Segment::new(from, to), start, motion)
}

fn hit_by((segment, start, motion): &(Segment, Vector, Vector)) -> Option<[Rational; 5]> {
    let hit = segment.hit_by(start, motion)?;
    Some([hit.time, hit.point.x, hit.point.y, hit.normal.x, hit.normal.y])
}

/// The same answer from any rational type's operators, with no division that can be spared.
fn by_operators<T>([px, py, vx, vy, ax, ay, bx, by]: &[T; 8]) -> Option<[T; 5]>
where
    T: Ord + Default + Add<Output = T> + Sub<Output = T> + Div<Output = T>,
    T: for<'a> Add<&'a T, Output = T> + std::ops::Neg<Output = T>,
    for<'a> &'a T: Sub<Output = T> + Mul<Output = T> + Div<Output = T>,
{
    let (ex, ey, gx, gy, zero) = (bx - ax, by - ay, ax - px, ay - py, T::default());
    let closing = vx * &ey - vy * &ex;
    let is_share = |part: &T| (&zero).min(&closing) <= part && part <= (&zero).max(&closing);
    let time = &gx * &ey - &gy * &ex;
    if time == zero || !is_share(&time) || !is_share(&(&gx * vy - &gy * vx)) {
        return None;
    }
    let time = &time / &closing;
    let across = closing / (&ex * &ex + &ey * &ey);
    let (x, y) = (vx * &time + px, vy * &time + py);
    Some([time, x, y, -(&ey * &across), &ex * &across])
}

fn by_operators_of<T>(cases: &[Case], fraction: fn(i64, i64) -> T) -> Vec<[T; 8]> {
    cases.iter().map(|case| case.map(|(top, bottom)| fraction(top, bottom))).collect()
}

/// Random cases that all hit, since a miss costs little.
fn hits(numerator_bits: u32, denominator_bits: u32) -> Vec<Case> {
    let mut dice = Dice::new(8);
    let mut fraction = move || {
        let top = dice.word() as i64 >> (63 - numerator_bits);
        (top, 1 + (dice.word() % (1 << denominator_bits)) as i64)
    };
    let cases = std::iter::repeat_with(|| [(); 8].map(|()| fraction()));
    cases.filter(|case| hit_by(&arguments(case)).is_some()).take(CASES).collect()
}

fn contestants(peers: bool, cases: &[Case]) -> Vec<Contestant> {
    let ours = by_operators_of(cases, |top, bottom| Rational::new(top.into(), bottom.into()));
    let all = [
        Contestant::new("Carom", cases.iter().map(arguments).collect(), hit_by),
        Contestant::new("Carom", ours, by_operators::<Rational>),
        #[cfg(feature = "peers")]
        Contestant::new(
            "malachite-q",
            by_operators_of(cases, malachite_q::Rational::from_signeds),
            by_operators::<malachite_q::Rational>,
        ),
    ];
    assert!(all.iter().all(|other| other.answers == all[0].answers), "the answers differ");
    all.into_iter().take(if peers { 3 } else { 2 }).collect()
}

pub fn point_into_segment(peers: bool) -> Vec<Row> {
    let rows = |(kind, cases, lead): (&str, Vec<Case>, f64)| {
        let all = contestants(peers, &cases);
        let times = rounds(40, &all, |each| seconds(&each.run) * 1e9 / CASES as f64);
        let values: Vec<_> = all.iter().map(|each| each.name).zip(times).collect();
        let row = |ours: usize, figure: &str| {
            let values = [&values[ours]].into_iter().chain(values.get(2)).cloned();
            Row::new(format!("Point into segment, {kind}"), figure, values)
        };
        [row(0, "ns, by `hit_by`").target(Target::Faster(lead)), row(1, "ns, by operators alone")]
    };
    let kinds = [("20-bit integers", hits(20, 0), 3.0), ("12-bit fractions", hits(12, 12), 1.5)];
    kinds.into_iter().flat_map(rows).collect()
}
