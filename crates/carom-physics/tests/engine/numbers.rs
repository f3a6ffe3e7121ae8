//! `Scalar` and `Vec2`, against floats where those are good enough to judge.

use carom_physics::{ParseScalarError, vec2};

use super::*;

const STEP: f64 = 1.0 / (1u64 << 46) as f64;

/// Numbers of every size and both signs.
fn samples() -> impl Iterator<Item = Scalar> + Clone {
    (0..400i128).map(|i| {
        Scalar::from_bits(i.wrapping_mul(0x2545_f491_4f6c_dd1d_9e37_79b9_7f4a_7c15) >> (i % 128))
    })
}

#[test]
fn decimals_read_exactly_and_print_shortest() {
    let cases = [
        ("0.1", "0.1"),
        ("-1_000.50", "-1000.5"),
        ("+2.5E-3", "0.0025"),
        (".5", "0.5"),
        ("7.", "7"),
        ("1e24", "1000000000000000000000000"),
        ("1e-999999999999999999999", "0"),
        ("0e99", "0"),
    ];
    for (text, printed) in cases {
        assert_eq!(text.parse::<Scalar>().unwrap().to_string(), printed);
    }
    assert_eq!(num!(0.1).to_bits(), 7_036_874_417_766);
    assert_eq!(
        format!("{:8.2}|{:.0}|{:.1}", num!(-0.999), num!(2.5), vec2!(1, 2)),
        "   -1.00|3|(1.0, 2.0)"
    );
    for number in samples().chain([Scalar::MIN, Scalar::MAX]) {
        assert_eq!(number.to_string().parse(), Ok(number));
    }
}

#[test]
fn bad_decimals_are_refused() {
    for text in ["", "-", ".", "1.2.3", "1e", "e5", "1,5", "nan", "_1", " 1", "- 1"] {
        assert_eq!(text.parse::<Scalar>(), Err(ParseScalarError::Malformed), "{text}");
    }
    for text in ["3e24", "-1e999999999999999999999"] {
        assert_eq!(text.parse::<Scalar>(), Err(ParseScalarError::OutOfRange));
    }
}

#[test]
fn rounding_is_the_same_on_both_sides_of_zero() {
    for (a, b) in samples().flat_map(|a| samples().step_by(7).map(move |b| (a, b))) {
        assert_eq!((-a).checked_mul(b), a.checked_mul(b).map(|product| -product));
        assert_eq!((-a).checked_div(b), a.checked_div(b).map(|quotient| -quotient));
        let (x, y) = (a.to_f64(), b.to_f64());
        for (got, wanted) in [(a.checked_mul(b), x * y), (a.checked_div(b), x / y)] {
            match got {
                Some(got) => {
                    assert!((got.to_f64() - wanted).abs() <= STEP / 2.0 + wanted.abs() * 1e-15)
                }
                None => assert!(wanted.is_nan() || wanted.abs() > 2.4e24),
            }
        }
    }
    let rounded = [num!(-2.5), num!(-2.4), num!(2.5)].map(|x| [x.floor(), x.round(), x.ceil()]);
    assert_eq!(rounded, [[-3, -3, -2], [-3, -2, -2], [2, 3, 3]]);
}

#[test]
#[should_panic = "out of range"]
fn overflow_panics_and_never_wraps() {
    let _ = Scalar::MAX + 1;
}

#[test]
fn sines_and_angles_are_right_to_a_step() {
    for angle in samples().filter(|angle| angle.abs() < num!(100)) {
        assert!((angle.sin().to_f64() - angle.to_f64().sin()).abs() <= STEP);
        assert!((angle.cos().to_f64() - angle.to_f64().cos()).abs() <= STEP);
    }
    for vector in samples().zip(samples().skip(3)).map(|(x, y)| Vec2::new(x, y)) {
        let [x, y] = <[f64; 2]>::from(vector);
        assert!((vector.angle().to_f64() - y.atan2(x)).abs() <= STEP, "{vector}");
        assert!(
            (vector.normalized().x.to_f64() - x / x.hypot(y)).abs() <= STEP || vector == Vec2::ZERO
        );
    }
    assert_eq!(
        (num!(0).cos(), num!(180).to_radians(), vec2!(-1, 0).angle()),
        (num!(1), Scalar::PI, Scalar::PI)
    );
    assert_near(vec2!(2, 0).rotated(Scalar::PI / 6), Vec2::new(num!(3).sqrt(), 1));
}

#[test]
fn roots_and_lengths_are_exact_where_they_can_be() {
    assert_eq!(
        (num!(2.25).sqrt(), num!(1e24).sqrt(), num!(-1).checked_sqrt()),
        (num!(1.5), num!(1e12), None)
    );
    assert_eq!((vec2!(-3e20, 4e20).length(), Vec2::ZERO.with_length(3)), (num!(5e20), Vec2::ZERO));
}

#[test]
fn floats_convert_at_the_edges() {
    assert_eq!(
        [0.1, -2.5, f64::NAN, 1e25].map(Scalar::from_f64),
        [Some(num!(0.1)), Some(num!(-2.5)), None, None]
    );
    assert_eq!(mint::Point2::<f32>::from(vec2!(0.5, -3)), mint::Point2 { x: 0.5, y: -3.0 });
}
