//! A request that names past cases as `learnModel` does, and has settings of its own beside that.

/// Serde's `flatten` would say this more simply, but cannot refuse unknown fields.
macro_rules! sample_request {
    ($name:ident { $field:ident: $settings:ty as $typescript:literal }) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            /// This and the next three are as for `learnModel`.
            pub criterion: String,
            pub direction: Option<$crate::model::table::Direction>,
            pub cues: Option<Vec<String>>,
            pub labels: Option<std::collections::BTreeMap<String, Vec<String>>>,
            #[cfg_attr(feature = "schema", ts(optional, type = $typescript))]
            pub $field: Option<$settings>,
        }

        impl $name {
            pub fn new(sample: SampleSettings, settings: $settings) -> Self {
                let SampleSettings {
                    criterion,
                    direction,
                    cues,
                    labels,
                } = sample;
                Self {
                    criterion,
                    direction,
                    cues,
                    labels,
                    $field: Some(settings),
                }
            }

            fn into_parts(self) -> (SampleSettings, $settings) {
                let Self {
                    criterion,
                    direction,
                    cues,
                    labels,
                    $field,
                } = self;
                (
                    SampleSettings {
                        criterion,
                        direction,
                        cues,
                        labels,
                    },
                    $field.unwrap_or_default(),
                )
            }
        }
    };
}
pub(super) use sample_request;
