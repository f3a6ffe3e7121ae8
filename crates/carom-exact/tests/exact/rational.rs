use std::hash::{BuildHasher, RandomState};

use carom_exact::{ParseRationalError, Rational};
use dashu_ratio::RBig;
use num_traits::{FromPrimitive, Num, Signed, ToPrimitive};

use crate::{Dice, number};

/// Integers of every length, and often those at the edges of the machine types.
fn awkward(dice: &mut Dice) -> i128 {
    let edges = [0, 1, -1, 1 << 63, -1 << 63, 1 << 64, 3 << 100, i128::MAX - 1, i128::MIN + 1];
    let choice = dice.next() as usize % (3 * edges.len());
    let bits = 1 + dice.next() as u32 % 128;
    edges.get(choice).map(|edge| edge + dice.integer(2).max(-1)).unwrap_or(dice.integer(bits))
}

fn twins(dice: &mut Dice) -> (Rational, RBig) {
    let (top, bottom) = (awkward(dice), Some(awkward(dice)).filter(|n| *n != 0).unwrap_or(1));
    (Rational::new(top, bottom), RBig::from(top) / RBig::from(bottom))
}

#[test]
fn chains_of_arithmetic_agree_with_another_library() {
    let mut dice = Dice(1);
    for _ in 0..4000 {
        let (mut ours, mut theirs) = twins(&mut dice);
        for _ in 0..4 {
            let (a, b) = twins(&mut dice);
            assert_eq!(ours.cmp(&a), theirs.cmp(&b));
            (ours, theirs) = match dice.next() % 4 {
                0 => (ours + a, theirs + b),
                1 => (ours - a, theirs - b),
                2 if !a.is_zero() => (ours / a, theirs / b),
                _ => (ours * a, theirs * b),
            };
            assert_eq!(ours.to_string(), theirs.to_string());
            assert_eq!(ours.floor().to_string(), theirs.floor().to_string());
            assert_eq!(ours.ceil().to_string(), theirs.ceil().to_string());
            assert_eq!(number(&ours.to_string()), ours);
        }
    }
}

#[test]
fn the_sign_is_on_the_numerator_in_lowest_terms() {
    let value = Rational::new(44, -14);
    assert_eq!((value.numerator(), value.denominator()), ((-22).into(), 7.into()));
    assert_eq!(Rational::new(0, -5), Rational::ZERO);
    assert_eq!(Rational::new(i128::MIN, i128::MIN), Rational::ONE);
    assert_eq!(Rational::new(i128::MIN, -1), Rational::from(1u128 << 127));
    assert_eq!(&value - &value, Rational::ZERO);
}

#[test]
fn a_value_that_grew_and_shrank_equals_and_hashes_as_before() {
    let (huge, start) = (Rational::from(7).pow(200), Rational::new(3, 5));
    let back = &start * &huge / &huge;
    let hasher = RandomState::new();
    assert_eq!((hasher.hash_one(&back), back.bits()), (hasher.hash_one(&start), 3));
    assert_eq!((back, huge.bits()), (start, 562));
}

#[test]
fn division_by_zero_has_a_checked_form() {
    assert_eq!(Rational::ONE.checked_div(&Rational::ZERO), None);
    assert_eq!(Rational::ZERO.recip(), None);
    assert_eq!(number("-2/3").recip(), Some(number("-3/2")));
}

#[test]
#[should_panic(expected = "division by zero")]
fn the_operator_panics_on_division_by_zero() {
    let _ = Rational::ONE / Rational::ZERO;
}

#[test]
fn decimals_are_read_exactly() {
    let cases = [("0.1", 1, 10), ("-.5", -1, 2), ("+2.", 2, 1), ("1.5E-3", 3, 2000)];
    for (text, top, bottom) in cases.into_iter().chain([("12e+2", 1200, 1), ("6/-4", -3, 2)]) {
        assert_eq!(number(text), Rational::new(top, bottom), "{text}");
    }
    assert_eq!(Rational::from_str_radix("-ff/10", 16), Ok(Rational::new(-255, 16)));
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    let refusal = |text: &str| text.parse::<Rational>().unwrap_err();
    for text in ["", "-", ".", "1/", "/2", "1/2/3", "1.2.3", ".-5", "1e", "1_0", " 1", "--1", "nan"]
    {
        assert_eq!(refusal(text), ParseRationalError::Malformed, "{text}");
    }
    assert_eq!(refusal("1/0"), ParseRationalError::ZeroDenominator);
    assert_eq!(refusal("1e10001"), ParseRationalError::ExponentTooLarge);
    assert_eq!(refusal("1e-99999999999"), ParseRationalError::ExponentTooLarge);
}

#[test]
fn display_takes_width_and_precision() {
    let value = number("-22/7");
    assert_eq!(format!("{value:>7}|{value:.3}|{value:.0}"), "  -22/7|-3.143|-3");
    assert_eq!(format!("{:+.3}", number("1/200")), "+0.005");
}

#[test]
fn rounding_and_remainders_follow_the_integers() {
    let value = number("-7/2");
    assert_eq!([value.trunc(), value.round()], [(-3).into(), (-4).into()]);
    assert_eq!(&value % number("3/2"), number("-1/2"));
    assert_eq!((value.to_i64(), value.to_u64(), value.signum()), (Some(-3), None, (-1).into()));
    assert_eq!((1..=4).map(|n| Rational::new(1, n)).sum::<Rational>(), number("25/12"));
}

#[test]
fn floats_convert_exactly_and_come_back_nearest() {
    assert_eq!(Rational::from_f64(-0.375), Some(Rational::new(-3, 8)));
    assert_eq!(Rational::from_f64(f64::NAN), None);
    let mut dice = Dice(2);
    for _ in 0..3000 {
        let text = format!("{}e{}", dice.integer(70), dice.next() as i64 % 360);
        assert_eq!(number(&text).approximate(), text.parse::<f64>().unwrap(), "{text}");
    }
    for text in ["0", "5e-324", "2.4e-324", "2.2250738585072014e-308", "1e9999", "-1e-9999"] {
        assert_eq!(number(text).approximate(), text.parse::<f64>().unwrap(), "{text}");
    }
}

#[test]
fn serde_stores_text_and_refuses_floats() {
    assert_eq!(serde_json::to_string(&number("-22/7")).unwrap(), r#""-22/7""#);
    let read: Vec<Rational> = serde_json::from_str(r#"["2/4", -3, "0.1"]"#).unwrap();
    assert_eq!(read, ["1/2", "-3", "1/10"].map(number));
    assert!(serde_json::from_str::<Rational>("0.1").is_err());
}
