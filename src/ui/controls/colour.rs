//! The colours that tell options, and a chart's series, apart.

/// Each has a light and a dark shade in the style sheet's theme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    Blue,
    Green,
    Purple,
    Pink,
    Olive,
    Cyan,
    Brown,
    Grey,
}

impl Colour {
    const SERIES: [Self; 8] = [
        Self::Blue,
        Self::Green,
        Self::Purple,
        Self::Pink,
        Self::Olive,
        Self::Cyan,
        Self::Brown,
        Self::Grey,
    ];

    /// The colour of an option, or of a series, by its place. After the last, they start again.
    pub fn of_series(index: usize) -> Self {
        Self::SERIES[index % Self::SERIES.len()]
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Blue => "c0",
            Self::Green => "c1",
            Self::Purple => "c2",
            Self::Pink => "c3",
            Self::Olive => "c4",
            Self::Cyan => "c5",
            Self::Brown => "c6",
            Self::Grey => "c7",
        }
    }
}
