//! `buildTrees` and `scoreTrees`: trees on cases whose class is known.

use crate::model::cases::Cases;
use crate::model::invalid::{Bound, CasesFault, Invalid};
use crate::model::tree::{
    self, Algorithm, BestSplit, Confusion, Labelled, LinearTree, Node, OutcomeCosts, Partition,
    Side, Splitter, Stress, TreeScore, Unknowns, Walker,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const MAX_TREE_LEVELS: usize = 8;

/// For `buildTrees` and `scoreTrees`. Only `criterion` must be given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[derive(Default)]
pub struct TreeRequest {
    /// The name of a column of two classes.
    pub criterion: String,
    /// Which class is the signal, unless they are 0 and 1, no and yes, or false and true.
    pub signal: Option<String>,
    /// By default, all the other columns.
    pub cues: Option<Vec<String>>,
    pub algorithm: Algorithm,
    /// 1 to 8; 4 by default.
    pub max_levels: Option<usize>,
    /// The share of each class that is held out, up to 0.9.
    pub test_share: f64,
    pub seed: u32,
    /// In place of `testShare`: a column that reads `train` or `test`.
    pub split_column: Option<String>,
    pub unknown: Unknowns,
    /// By default, the larger class in training.
    pub fallback: Option<Side>,
    /// The cost of looking up each cue, by its name; 0 for any other.
    pub cue_costs: BTreeMap<String, f64>,
    /// With these, the tree of least cost is chosen, cues included.
    pub outcome_costs: Option<OutcomeCosts>,
    /// The trees for `scoreTrees`.
    pub trees: Vec<Vec<Node>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ScoredTree {
    pub tree: Vec<Node>,
    pub train: TreeScore,
    /// `null` if no rows are held out.
    pub test: Option<TreeScore>,
    pub linear: LinearTree,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rival {
    pub train: Confusion,
    pub test: Confusion,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BuiltTrees {
    /// By falling balanced accuracy on the training rows.
    pub trees: Vec<ScoredTree>,
    /// The index of the one to use: the first, or with `outcomeCosts` the cheapest in training.
    pub chosen: usize,
    /// Each cue's best test, the best first.
    pub splits: Vec<BestSplit>,
    /// Logistic regression on all the cues. `null` without held-out rows, or above 120 inputs.
    pub rival: Option<Rival>,
    /// The words of each cue in the training rows, for `classify`.
    pub levels: BTreeMap<String, Vec<String>>,
    pub fallback: Side,
    /// The number of tests that an exact search could choose from.
    pub conditions: Option<usize>,
    pub training_rows: usize,
    pub test_rows: usize,
}

impl TreeRequest {
    fn data<'a>(&self, cases: &'a Cases) -> Result<Labelled<'a>, Invalid> {
        for (name, &cost) in &self.cue_costs {
            Invalid::unless(
                cases.column("cueCosts", name)?.name == *name,
                "cueCosts",
                "must name columns without stray spaces",
            )?;
            Bound::ZeroOrMore
                .check(name, cost)
                .map_err(|error| error.within("cueCosts"))?;
        }
        if let Some(costs) = self.outcome_costs {
            Bound::AboveZero.check("outcomeCosts.miss", costs.miss)?;
            Bound::AboveZero.check("outcomeCosts.falseAlarm", costs.false_alarm)?;
        }
        let partition = self.split_column.as_deref().map_or(
            Partition::Share(self.test_share, self.seed),
            Partition::Column,
        );
        Labelled::new(cases, &self.criterion, self.signal.as_deref(), &partition)
    }

    fn walker<'a>(
        &self,
        tree: &[Node],
        cases: &'a Cases,
        data: &Labelled,
    ) -> Result<Walker<'a>, Invalid> {
        Walker::new(
            tree,
            cases,
            self.unknown,
            self.fallback.unwrap_or_else(|| data.fallback()),
        )
    }

    fn score(&self, tree: Vec<Node>, walker: &Walker, data: &Labelled) -> ScoredTree {
        let [train, test] = [&data.train, &data.test]
            .map(|rows| TreeScore::new(walker, data, rows, &self.cue_costs));
        ScoredTree {
            linear: tree::linear_tree(&tree),
            tree,
            train: train.expect("there are training rows"),
            test,
        }
    }
}

/// Fast-and-frugal trees from past cases.
///
/// # Errors
/// Names the field at fault.
pub fn build_trees(
    cases: &Cases,
    request: &TreeRequest,
    progress: &mut dyn FnMut(f64),
) -> Result<BuiltTrees, Invalid> {
    let (data, max_levels) = (request.data(cases)?, request.max_levels.unwrap_or(4));
    Invalid::unless_within("maxLevels", max_levels, 1..=MAX_TREE_LEVELS)?;
    Invalid::unless(
        request.trees.is_empty(),
        "trees",
        "must be left out: it is for scoreTrees",
    )?;
    let mut cues = cases.cues(request.cues.as_deref(), data.criterion)?;
    cues.retain(|cue| Some(cue.name.as_str()) != request.split_column.as_deref().map(str::trim));
    let [noise, signal] = data.classes(&data.train);
    let error_costs = request
        .outcome_costs
        .map_or([signal, noise], |costs| [costs.false_alarm, costs.miss]);
    let splitter = Splitter::new(&data, cues.clone());
    let (grown, conditions) = if request.algorithm == Algorithm::Exact {
        // Cue costs have no common unit with balanced accuracy, so they count only beside outcome costs.
        let cue_costs: Vec<f64> = cues
            .iter()
            .map(|cue| {
                *request
                    .outcome_costs
                    .and(request.cue_costs.get(&cue.name))
                    .unwrap_or(&0.0)
            })
            .collect();
        tree::best_trees(&splitter, max_levels, error_costs, &cue_costs, progress)
            .map(|(trees, count)| (trees, Some(count)))?
    } else {
        (
            tree::grow(&splitter, request.algorithm, max_levels, progress),
            None,
        )
    };
    Invalid::unless(
        !grown.is_empty(),
        "cues",
        (
            CasesFault::NoCueVaries,
            "must have one that varies among the training rows",
        ),
    )?;
    let score = |tree: Vec<Node>| {
        request
            .walker(&tree, cases, &data)
            .map(|walker| request.score(tree, &walker, &data))
    };
    let mut trees: Vec<ScoredTree> = grown.into_iter().map(score).collect::<Result<_, _>>()?;
    // In whole numbers, so that equal accuracies keep their order.
    trees.sort_by_key(|tree| {
        -((tree.train.counts.tp * noise + tree.train.counts.tn * signal) as i64)
    });
    let cheapest = |costs| {
        tree::select(
            &trees
                .iter()
                .map(|tree| (tree.train.cost(costs), tree.train.frugality))
                .collect::<Vec<_>>(),
        )
    };
    let words_of = |column: &&crate::model::cases::Column| {
        let mut is_seen = vec![false; column.words.len()];
        data.train
            .iter()
            .filter_map(|&row| column.values[row])
            .for_each(|value| is_seen[value as usize] = true);
        (
            column.name.clone(),
            column
                .words
                .iter()
                .zip(is_seen)
                .filter(|word| word.1)
                .map(|word| word.0.clone())
                .collect(),
        )
    };
    Ok(BuiltTrees {
        chosen: request.outcome_costs.map_or(0, cheapest),
        splits: splitter.best_splits(),
        rival: (!data.test.is_empty())
            .then(|| tree::logistic_rival(&data, &cues, error_costs))
            .flatten()
            .map(|[train, test]| Rival { train, test }),
        levels: cues
            .iter()
            .filter(|cue| !cue.words.is_empty())
            .map(words_of)
            .collect(),
        fallback: request.fallback.unwrap_or_else(|| data.fallback()),
        conditions,
        training_rows: data.train.len(),
        test_rows: data.test.len(),
        trees,
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ScoredTrees {
    pub trees: Vec<ScoredTree>,
    /// The chances that a reading goes wrong.
    pub chances: Vec<f64>,
    /// For each tree, on the held-out rows if there are any.
    pub stress: Vec<Stress>,
}

/// How given trees do on past cases, and how they hold up when cues are misread or missing.
///
/// # Errors
/// Names the field at fault.
pub fn score_trees(cases: &Cases, request: &TreeRequest) -> Result<ScoredTrees, Invalid> {
    Invalid::unless_count("trees", request.trees.len(), 1..=128, "")?;
    let data = request.data(cases)?;
    let mut scored = ScoredTrees {
        trees: Vec::new(),
        chances: (0..=5).map(|step| f64::from(step) / 10.0).collect(),
        stress: Vec::new(),
    };
    for (index, tree) in request.trees.iter().enumerate() {
        let walker = request
            .walker(tree, cases, &data)
            .map_err(|error| error.without_outermost().at("trees", index))?;
        scored
            .stress
            .push(tree::stress(&walker, &data, &scored.chances));
        scored
            .trees
            .push(request.score(tree.clone(), &walker, &data));
    }
    Ok(scored)
}
