//! Prints the hash of each case.

fn main() {
    print!("{}", *carom_cross::REPORT);
}
