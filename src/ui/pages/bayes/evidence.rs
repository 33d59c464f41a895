//! Hypotheses, what can be seen under each, and what was seen.

use super::words;
use crate::model::invalid::Invalid;
use crate::ui::format::tidy;
use serde::{Deserialize, Serialize};

pub const MOST_HYPOTHESES: usize = 8;
pub const MOST_KINDS: usize = 100;
pub const LONGEST_RUN: usize = 2000;

/// The example's tosses, which are all heads.
const TOSSES: usize = 3;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Hypothesis {
    pub name: String,
    pub prior: f64,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Observation {
    pub name: String,
    /// Its chance under each hypothesis.
    pub likelihoods: Vec<f64>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Evidence {
    /// What the hypotheses are about.
    pub subject: String,
    pub hypotheses: Vec<Hypothesis>,
    pub kinds: Vec<Observation>,
    /// What was seen, as indices into `kinds`.
    pub run: Vec<usize>,
    /// Kept while anything is left of the example.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coin: Option<CoinNames>,
}

/// The names that the example began with. They are stored because the work may be opened in another language.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoinNames {
    subject: String,
    hypotheses: [String; 3],
    heads: String,
}

impl Default for Evidence {
    fn default() -> Self {
        let kind = |(name, likelihoods): (&str, [f64; 3])| Observation {
            name: name.to_owned(),
            likelihoods: likelihoods.to_vec(),
        };
        let coin = CoinNames {
            subject: words::coin().to_owned(),
            hypotheses: [words::fair(), words::bent(), words::two_headed()].map(str::to_owned),
            heads: words::heads().to_owned(),
        };
        Self {
            subject: coin.subject.clone(),
            hypotheses: (coin.hypotheses.iter().cloned())
                .zip([0.7, 0.2, 0.1])
                .map(|(name, prior)| Hypothesis { name, prior })
                .collect(),
            kinds: [
                (words::heads(), [0.5, 0.75, 1.0]),
                (words::tails(), [0.5, 0.25, 0.0]),
            ]
            .into_iter()
            .map(kind)
            .collect(),
            run: vec![0; TOSSES],
            coin: Some(coin),
        }
    }
}

impl Evidence {
    pub(super) fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_count("hypotheses", self.hypotheses.len(), 2..=MOST_HYPOTHESES, "")?;
        Invalid::unless_count("kinds", self.kinds.len(), 1..=MOST_KINDS, "")?;
        Invalid::each("kinds", &self.kinds, |kind| {
            Invalid::unless_length(
                "likelihoods",
                kind.likelihoods.len(),
                self.hypotheses.len(),
                "hypothesis",
            )
        })?;
        Invalid::unless_count("run", self.run.len(), 0..=LONGEST_RUN, "of the kinds")?;
        Invalid::each("run", &self.run, |&kind| {
            Invalid::unless_within("", kind, 0..=self.kinds.len() - 1)
        })
    }

    /// The chance, under one hypothesis, of seeing any of the listed kinds.
    pub(super) fn listed_chance(&self, hypothesis: usize) -> f64 {
        tidy(
            self.kinds
                .iter()
                .map(|kind| kind.likelihoods[hypothesis])
                .sum(),
        )
    }

    /// Each kind that was seen, and how often.
    pub(super) fn tally(&self) -> Vec<(&str, usize)> {
        let count = |kind: usize| self.run.iter().filter(|seen| **seen == kind).count();
        let kinds = self.kinds.iter().enumerate();
        kinds
            .map(|(index, kind)| (kind.name.as_str(), count(index)))
            .filter(|(_, count)| *count > 0)
            .collect()
    }

    /// The example's tosses and its subject are about its coin, and leave when that is renamed. The user's own stay.
    pub(super) fn take_edit(&mut self, edited: Self) {
        let before = std::mem::replace(self, edited);
        let Some(coin) = &before.coin else { return };
        let tosses = [(coin.heads.as_str(), TOSSES)];
        if before.tally() == tosses && self.run == before.run && self.tally() != tosses {
            self.run.clear();
        }
        if (self.hypotheses.iter()).any(|own| coin.hypotheses.contains(&own.name)) {
            return;
        }
        if self.subject == coin.subject {
            words::own_subject().clone_into(&mut self.subject);
        }
        if self.kinds.iter().all(|kind| kind.name != coin.heads) {
            self.coin = None;
        }
    }

    pub(super) fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edit(evidence: &mut Evidence, change: impl FnOnce(&mut Evidence)) {
        evidence.take_edit(evidence.changed(change));
    }

    #[test]
    fn the_examples_tosses_are_no_results_of_another_test_and_ones_own_survive_a_new_name() {
        let mut evidence = Evidence::default();
        edit(&mut evidence, |now| now.kinds[0].likelihoods[0] = 0.4);
        assert_eq!(evidence.tally(), [("Heads", 3)]);
        edit(&mut evidence, |now| {
            now.kinds[0].name = "Postive".to_owned()
        });
        assert_eq!(evidence.tally(), []);
        edit(&mut evidence, |now| now.run = vec![0, 0, 0]);
        edit(&mut evidence, |now| {
            now.kinds[0].name = "Positive".to_owned()
        });
        assert_eq!(evidence.tally(), [("Positive", 3)]);
    }

    #[test]
    fn the_subject_is_the_coin_only_while_a_hypothesis_is_about_it() {
        let mut evidence = Evidence::default();
        for (index, subject) in ["The coin", "The coin", "What is true"]
            .into_iter()
            .enumerate()
        {
            edit(&mut evidence, |now| {
                now.hypotheses[index].name = format!("Illness {index}")
            });
            assert_eq!(evidence.subject, subject);
        }
    }

    #[test]
    fn an_example_begun_in_another_language_is_still_the_example() {
        let stored = crate::json::to_json(&Evidence::default()).replace("Heads", "Kopf");
        let mut evidence: Evidence = serde_json::from_str(&stored).unwrap();
        assert_eq!(evidence.tally(), [("Kopf", 3)]);
        edit(&mut evidence, |now| {
            now.kinds[0].name = "Positive".to_owned()
        });
        assert_eq!(evidence.tally(), []);
    }
}
