//! Fresh randomness, from the system. The models take theirs as a seed.

pub fn fresh_number() -> u64 {
    getrandom::u64().expect("every browser that runs the app has a source of randomness")
}

/// Short enough to be noted down and typed in again.
pub fn fresh_seed() -> u32 {
    1 + (fresh_number() % 99_999) as u32
}
