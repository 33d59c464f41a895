//! A word for each value of an enum.

/// Made by [`labels!`], which does not compile if a value is left out.
pub struct Labels<T: 'static> {
    /// In the order in which they are offered.
    pub values: &'static [T],
    pub label: fn(T) -> &'static str,
}

impl<T: Copy> Labels<T> {
    pub fn of(&self, value: T) -> &'static str {
        (self.label)(value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (T, &'static str)> + Clone + use<T> {
        let label = self.label;
        self.values.iter().map(move |&value| (value, label(value)))
    }

    pub fn texts(&self) -> Vec<&'static str> {
        self.iter().map(|(_, text)| text).collect()
    }
}

/// `labels![Side { Left => "Left", Right => "Right" }]`, or `labels![false => "No", true => "Yes"]`.
macro_rules! labels {
    ($kind:ident { $($value:ident => $label:expr),+ $(,)? }) => {
        $crate::ui::kit::Labels {
            values: &[$($kind::$value),+],
            label: |value| match value { $($kind::$value => $label),+ },
        }
    };
    ($($value:literal => $label:expr),+ $(,)?) => {
        $crate::ui::kit::Labels {
            values: &[$($value),+],
            label: |value| match value { $($value => $label),+ },
        }
    };
}
pub(crate) use labels;
