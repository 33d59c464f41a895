//! Extremes and sorting.

/// A stable sort of pairs by their first number.
pub fn sort_by_first(pairs: &mut [(f64, f64)]) {
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
}

/// Indices from the highest value to the lowest. Equal values keep their order.
pub fn falling_order(values: &[f64]) -> Vec<usize> {
    // Subtracting from zero, unlike negating, makes 0 and -0 equal under `total_cmp`.
    let mut pairs: Vec<(f64, f64)> = values
        .iter()
        .enumerate()
        .map(|(index, value)| (0.0 - value, index as f64))
        .collect();
    sort_by_first(&mut pairs);
    pairs.iter().map(|pair| pair.1 as usize).collect()
}

/// A stable sort by a key. The library's sorts are compiled anew for each key, which makes the page larger.
pub fn sort_rising<T: Copy>(items: &mut [T], key: &dyn Fn(T) -> f64) {
    let keys = Vec::from_iter(items.iter().map(|&item| 0.0 - key(item)));
    let unsorted = items.to_vec();
    for (item, index) in items.iter_mut().zip(falling_order(&keys)) {
        *item = unsorted[index];
    }
}

/// `f64::max` for hot loops, where wasm would make that a call. It gives `other` if `one` is NaN.
#[inline(always)]
pub fn greater(one: f64, other: f64) -> f64 {
    if one > other { one } else { other }
}

/// As [`greater`], for `f64::min`.
#[inline(always)]
pub fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

/// Minus infinity for no values.
pub fn highest(values: &[f64]) -> f64 {
    values
        .iter()
        .fold(f64::NEG_INFINITY, |best, &value| greater(value, best))
}

/// Infinity for no values.
pub fn lowest(values: &[f64]) -> f64 {
    values
        .iter()
        .fold(f64::INFINITY, |best, &value| lesser(value, best))
}

/// The indices, rising, of every value within `tolerance` of the highest.
pub fn level_with_highest(values: &[f64], tolerance: f64) -> Vec<usize> {
    level_with_nth(values, 1, tolerance)
}

/// The `n`th highest value, from 1, or else the lowest. Minus infinity for no values.
pub fn nth_highest(values: &[f64], n: usize) -> f64 {
    if n <= 1 || values.len() <= 1 {
        return highest(values);
    }
    let place = values.len().saturating_sub(n);
    *values
        .to_vec()
        .select_nth_unstable_by(place, f64::total_cmp)
        .1
}

/// The indices, rising, of the `n` highest values, and of every other within `tolerance` of those.
pub fn level_with_nth(values: &[f64], n: usize, tolerance: f64) -> Vec<usize> {
    let bar = nth_highest(values, n);
    (0..values.len())
        .filter(|&index| bar - values[index] <= tolerance)
        .collect()
}
