//! Greatest common divisors of machine integers, where a fraction spends most of its time.

/// The greatest common divisor. That of a number and zero is the number.
pub(crate) fn gcd(a: u128, b: u128) -> u128 {
    let (small, large) = (a.min(b), a.max(b));
    match (u64::try_from(small), u64::try_from(large)) {
        (Ok(0), _) => large,
        // One division brings the larger down to the size of the smaller.
        (Ok(small), Ok(large)) => narrow(small, large % small).into(),
        (Ok(divisor), Err(_)) => narrow(divisor, (large % small) as u64).into(),
        (Err(_), _) => wide(small, large),
    }
}

/// Divides a numerator and a positive denominator by their greatest common divisor.
#[inline]
pub(crate) fn cancel(numerator: i64, denominator: i64) -> (i64, i64) {
    let (a, b) = (numerator.unsigned_abs(), denominator.unsigned_abs());
    let common = match (a.min(b), a.max(b)) {
        (0, _) => return (0, 1),
        (1, _) => return (numerator, denominator),
        (small, large) => narrow(small, large % small) as i64,
    };
    (numerator / common, denominator / common)
}

/// Stein's algorithm, with no branch in its loop but the one that ends it. `a` is not zero.
fn narrow(mut a: u64, mut b: u64) -> u64 {
    if b == 0 {
        return a;
    }
    let twos = (a | b).trailing_zeros();
    a >>= a.trailing_zeros();
    b >>= b.trailing_zeros();
    while a != b {
        // A difference ends in as many zeros as its negation, so the count need not wait for the sign.
        let zeros = b.wrapping_sub(a).trailing_zeros();
        (a, b) = (a.min(b), a.abs_diff(b) >> zeros);
    }
    a << twos
}

/// The same, until one of the pair fits 64 bits. Neither is zero.
fn wide(mut a: u128, mut b: u128) -> u128 {
    let twos = (a | b).trailing_zeros();
    a >>= a.trailing_zeros();
    b >>= b.trailing_zeros();
    while b >> 64 != 0 {
        if a == b {
            return a << twos;
        }
        let zeros = b.wrapping_sub(a).trailing_zeros();
        (a, b) = (a.min(b), a.abs_diff(b) >> zeros);
    }
    gcd(a, b) << twos
}
