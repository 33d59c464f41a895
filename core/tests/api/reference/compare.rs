//! Compares a result with what a case expects.

use serde_json::{Value, json};

/// The first difference, with its path. A result may have more fields than expected, but no longer lists.
pub fn mismatch(actual: &Value, expected: &Value, tolerance: f64, path: &str) -> Option<String> {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            expected.iter().find_map(|(field, expected)| {
                let path = format!("{path}.{field}");
                match actual.get(field) {
                    Some(actual) => mismatch(actual, expected, tolerance, &path),
                    None => Some(format!("{path} is missing")),
                }
            })
        }
        (Value::Array(actual), Value::Array(expected)) if actual.len() != expected.len() => {
            Some(format!(
                "{path} has {} entries, not {}",
                actual.len(),
                expected.len()
            ))
        }
        (Value::Array(actual), Value::Array(expected)) => (0..expected.len()).find_map(|index| {
            mismatch(
                &actual[index],
                &expected[index],
                tolerance,
                &format!("{path}[{index}]"),
            )
        }),
        _ => {
            let agrees = match (actual.as_f64(), expected.as_f64()) {
                (Some(actual), Some(expected)) => (actual - expected).abs() <= tolerance,
                _ => actual == expected,
            };
            (!agrees).then(|| format!("{path} is {actual}, not {expected}"))
        }
    }
}

#[test]
fn a_difference_is_found_and_placed() {
    let expected = json!({ "a": [1, null] });
    for (actual, fault) in [
        (json!({ "a": [1.05, null], "b": 0 }), None),
        (
            json!({ "a": [1.2, null] }),
            Some("result.a[0] is 1.2, not 1"),
        ),
        (
            json!({ "a": [null, null] }),
            Some("result.a[0] is null, not 1"),
        ),
        (json!({ "a": [1, 0] }), Some("result.a[1] is 0, not null")),
        (
            json!({ "a": [1, null, 2] }),
            Some("result.a has 3 entries, not 2"),
        ),
        (json!({}), Some("result.a is missing")),
    ] {
        assert_eq!(
            mismatch(&actual, &expected, 0.1, "result").as_deref(),
            fault
        );
    }
}
