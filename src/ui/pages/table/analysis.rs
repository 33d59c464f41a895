//! Everything that is derived from a sheet.

use super::typing::TYPING;
use super::worth::WorthAxis;
use crate::api::{AdviceWithIntervals, AdviseRequest, Heuristics, call};
use crate::model::advice::{self, BayesianAdvice, CellGains, Intervals, Stop, TradeQuestion};
use crate::model::invalid::Invalid;
use crate::model::numeric::{falling_order, sort_rising};
use crate::model::strategy::{LinearModel, Strategy, Verdict};
use crate::model::table::{Cell, Direction, Quantity, Table};
use crate::sheet::{Gap, MoneyNeeds, Sheet};
use crate::ui::format::Numbers;
use crate::ui::kit::JobRequest;
use std::cell::OnceCell;
use std::rc::Rc;

/// A cell that gains less than these, in chance and in bits, is not worth asking for.
const LEAST_GAINS: [f64; 2] = [1e-3, 3e-3];

#[derive(Clone)]
pub struct Analysis {
    pub sheet: Rc<Sheet>,
    /// As the sheet has it.
    stated: Rc<Table>,
    /// With any open weights at their means.
    pub table: Rc<Table>,
    pub heuristics: Rc<Heuristics>,
    /// `None` while a worker has it.
    pub bayesian: Option<Rc<BayesianAdvice>>,
    /// They come with the advice.
    pub intervals: Option<Rc<Intervals>>,
    pub axis: Option<WorthAxis>,
    /// The cue whose direction must be given before any option is named.
    pub open_direction: Option<usize>,
    /// The cells that are unknown only until the user has given a rate, or said how much is enough.
    pub gaps: Rc<[Gap]>,
    pub money_needs: Option<Rc<MoneyNeeds>>,
    /// While a worker is busy: the last whole analysis of the same options and cues.
    pub earlier: Option<Rc<Self>>,
    /// Each cue's, as it is shown.
    units: OnceCell<Vec<Option<String>>>,
    job: OnceCell<JobRequest<call::AdviseBayesian>>,
}

impl Analysis {
    /// A change that leaves the numbers alone, such as a new name, keeps the Bayesian advice from `before`.
    pub fn new(sheet: Rc<Sheet>, table: Table, before: Option<&Self>) -> Self {
        let kept = (before.filter(|before| *before.stated == table)).and_then(|before| {
            Some(AdviceWithIntervals {
                advice: before.bayesian.clone()?,
                intervals: before.intervals.clone()?,
            })
        });
        let quick =
            || advice::is_quick(&table).then(|| AdviceWithIntervals::new(&table, &mut |_| {}));
        let results = kept.or_else(quick);
        let earlier = before.map(Self::latest_whole).filter(|earlier| {
            earlier.bayesian.is_some()
                && earlier.sheet.has_names_of(&sheet)
                && earlier.sheet.totals.len() == sheet.totals.len()
        });
        // The last mean weights stand in for the next, so that the scores do not jump twice.
        let stand_in = earlier
            .filter(|earlier| {
                results.is_none()
                    && sheet.has_open_weights
                    && sheet.weights().eq(earlier.sheet.weights())
                    && sheet.totals == earlier.sheet.totals
            })
            .and_then(|earlier| earlier.bayesian.as_ref());
        let advice = results.as_ref().map(|results| &results.advice);
        let shares = (advice.or(stand_in)).and_then(|found| found.weight_shares.clone());
        let analysis = Self {
            axis: earlier.and_then(|earlier| earlier.axis),
            ..Self::at_shares(sheet, Rc::new(table), shares.as_deref())
        };
        match results {
            Some(results) => analysis.holding(&results),
            None => Self {
                earlier: earlier.cloned().map(Rc::new),
                ..analysis
            },
        }
    }

    /// Without the Bayesian advice.
    ///
    /// # Errors
    /// If the sheet is invalid.
    pub fn of_sheet(sheet: Sheet) -> Result<Self, Invalid> {
        let table = sheet.table()?;
        Ok(Self::without_bayesian(Rc::new(sheet), table))
    }

    pub fn without_bayesian(sheet: Rc<Sheet>, table: Table) -> Self {
        Self::at_shares(sheet, Rc::new(table), None)
    }

    fn at_shares(sheet: Rc<Sheet>, stated: Rc<Table>, shares: Option<&[f64]>) -> Self {
        let table = shares.map_or_else(
            || stated.clone(),
            |shares| Rc::new(stated.with_weight_shares(shares)),
        );
        Self {
            heuristics: Rc::new(Heuristics::new(&table, sheet.own_strategy.as_ref())),
            open_direction: sheet.open_direction(),
            gaps: (TYPING.get()).map_or_else(Rc::default, |typing| (typing.gaps)(&sheet).into()),
            money_needs: (TYPING.get().and_then(|typing| (typing.money_needs)(&sheet)))
                .map(Rc::new),
            sheet,
            stated,
            table,
            bayesian: None,
            intervals: None,
            axis: None,
            earlier: None,
            units: OnceCell::new(),
            job: OnceCell::new(),
        }
    }

    /// What to keep on screen, so that nothing flickers while a worker is briefly busy.
    pub fn latest_whole(&self) -> &Self {
        self.earlier.as_deref().unwrap_or(self)
    }

    /// For a worker, which is asked only for the Bayesian advice.
    pub fn job(&self) -> JobRequest<call::AdviseBayesian> {
        let request = || AdviseRequest {
            scenario: self.sheet.scenario_for_advice(),
            own_strategy: None,
        };
        (self
            .job
            .get_or_init(|| JobRequest::new(call::AdviseBayesian, &request())))
        .clone()
    }

    pub fn with_results(self, results: &AdviceWithIntervals) -> Self {
        match &results.advice.weight_shares {
            Some(shares) => Self {
                axis: self.axis,
                ..Self::at_shares(self.sheet, self.stated, Some(shares))
            },
            None => self,
        }
        .holding(results)
    }

    fn holding(mut self, results: &AdviceWithIntervals) -> Self {
        (self.bayesian, self.intervals) = (
            Some(results.advice.clone()),
            Some(results.intervals.clone()),
        );
        (self.earlier, self.axis) = (None, self.fitting_axis());
        self
    }

    /// From 0 to 1.
    pub fn way_to_go(&self) -> Option<f64> {
        Some(advice::way_to_go(&self.stated, self.bayesian.as_ref()?))
    }

    /// The options from the likeliest. Those with next to no chance follow by their scores, and those that are out come last.
    pub fn ranking(&self) -> Vec<usize> {
        let mut order = falling_order(&self.heuristics.scores.totals);
        sort_rising(
            &mut order,
            &|option| match (&self.bayesian, self.out_by(option)) {
                (_, Some(_)) => 1.0,
                (Some(found), None) if found.posterior[option] >= 0.005 => -found.posterior[option],
                _ => 0.0,
            },
        );
        order
    }

    /// The unknown values that could still matter, by option. The most telling come first.
    pub fn open_values(&self) -> Vec<(usize, Vec<usize>)> {
        let is_open = |found: &&Rc<BayesianAdvice>| {
            !matches!(found.stop, Some(Stop::Complete | Stop::Settled))
        };
        let Some(found) = self.bayesian.as_ref().filter(is_open) else {
            return Vec::new();
        };
        let is_next = |cell: &CellGains| {
            (found.next).is_some_and(|next| (next.option, next.cue) == (cell.option, cell.cue))
        };
        let mut cells = found.cells.clone();
        cells.retain(|cell| {
            is_next(cell)
                || cell.probability_gain >= LEAST_GAINS[0]
                || cell.information_gain >= LEAST_GAINS[1]
        });
        sort_rising(&mut cells, &|cell| {
            if is_next(&cell) {
                f64::MIN
            } else {
                -cell.information_gain
            }
        });
        let mut open: Vec<(usize, Vec<usize>)> = Vec::new();
        for cell in cells {
            match open.iter_mut().find(|own| own.0 == cell.option) {
                Some(own) => own.1.push(cell.cue),
                None => open.push((cell.option, vec![cell.cue])),
            }
        }
        open
    }

    pub fn question(&self) -> Option<&TradeQuestion> {
        self.bayesian.as_ref()?.question.as_ref()
    }

    pub fn gap_at(&self, option: usize, cue: usize) -> Option<&Gap> {
        self.gaps.iter().find(|gap| gap.holds(option, cue))
    }

    pub fn option_count(&self) -> usize {
        self.table.rows().len()
    }

    pub fn cue_count(&self) -> usize {
        self.table.cues().len()
    }

    pub fn option_name(&self, option: usize) -> &str {
        &self.sheet.options[option].name
    }

    pub fn option_names(&self, options: &[usize]) -> Vec<String> {
        options
            .iter()
            .map(|&option| self.option_name(option).to_owned())
            .collect()
    }

    pub fn cue_name(&self, cue: usize) -> &str {
        &self.sheet.cues[cue].name
    }

    pub fn cue_names(&self, cues: &[usize]) -> Vec<String> {
        cues.iter()
            .map(|&cue| self.cue_name(cue).to_owned())
            .collect()
    }

    pub fn numbers(&self) -> Numbers {
        Numbers(self.sheet.mark())
    }

    pub fn unit(&self, cue: usize) -> Option<&str> {
        let shown = |cue: &crate::sheet::SheetCue| {
            cue.unit
                .as_deref()
                .filter(|_| cue.holds_numbers())
                .map(crate::import::date::shown_unit)
        };
        self.units
            .get_or_init(|| self.sheet.cues.iter().map(shown).collect())[cue]
            .as_deref()
    }

    /// The cue in whose unit a worth is told: the first of money, or else the first with a unit, or else the first of numbers.
    /// The weights have no say, so that it stays the same while they change.
    pub fn yardstick(&self, other_than: Option<usize>) -> Option<usize> {
        let fits = |&cue: &usize| {
            Some(self.table.holder(cue)) != other_than.map(|other| self.table.holder(other))
                && self.stands_in_trades(cue)
                && self.table.cues()[cue].counts()
                && self.table.cues()[cue].has_scale
                && self.sheet.cues[cue].holds_numbers()
        };
        (0..self.cue_count()).filter(fits).min_by_key(|&cue| {
            (
                !self.is_money(cue),
                self.sheet.part_of(cue).is_none(),
                self.unit(cue).is_none(),
            )
        })
    }

    /// Whether a cue is in no total, or is the part that stands for its total.
    pub fn stands_in_trades(&self, cue: usize) -> bool {
        (self.table.cues()[cue].part_of)
            .is_none_or(|part| self.table.totals()[part.total].plainest_part() == cue)
    }

    /// Of the cue or total whose weight a cue has.
    pub fn weight_name(&self, cue: usize) -> &str {
        (self.sheet.part_of(cue)).map_or(self.cue_name(cue), |(total, _)| {
            &self.sheet.totals[total].name
        })
    }

    /// A part that is in its total's own unit goes by the total's name.
    pub fn name_in_trades(&self, cue: usize) -> &str {
        match self.sheet.part_of(cue) {
            Some((total, 1.0)) => &self.sheet.totals[total].name,
            _ => self.cue_name(cue),
        }
    }

    /// The total whose must an option is sure to fail, unless it fails that of a cue too.
    pub fn out_by_total(&self, option: usize) -> Option<usize> {
        let cue = self.out_by(option)?;
        let (total, _) = self.sheet.part_of(cue)?;
        self.table.totals()[total]
            .puts_out(&self.table, option)
            .then_some(total)
    }

    pub fn is_money(&self, cue: usize) -> bool {
        self.table.cues()[cue].kind == Quantity::Money
    }

    /// How much of a cue has this worth.
    pub fn amount_worth(&self, cue: usize, worth: f64) -> f64 {
        worth / self.table.cues()[cue].worth_of(1.0)
    }

    /// Whether the scores are plain sums of weight × value, as on a scorecard. Otherwise they count from usual values.
    pub fn is_scorecard(&self) -> bool {
        let mut cues = self.table.cues().iter().filter(|cue| cue.counts());
        cues.all(|cue| {
            cue.is_per_given
                && cue.per == 1.0
                && cue.direction == Direction::Higher
                && cue.ideal.is_none()
        })
    }

    /// What each cue adds to an option's score.
    pub fn parts(&self, option: usize) -> Vec<f64> {
        let (scores, from_usual) = (&self.heuristics.scores, f64::from(!self.is_scorecard()));
        let pairs = scores.parts[option].iter().zip(&scores.baselines);
        pairs
            .map(|(part, baseline)| part - from_usual * baseline)
            .collect()
    }

    pub fn score(&self, option: usize) -> f64 {
        self.parts(option).iter().sum()
    }

    /// By how much one option's score is above another's, on each cue. A total's parts count for the one that holds its weight.
    pub fn leads(&self, option: usize, other: usize) -> Vec<f64> {
        let (parts, mut leads) = (&self.heuristics.scores.parts, vec![0.0; self.cue_count()]);
        for cue in 0..leads.len() {
            leads[self.table.holder(cue)] += parts[option][cue] - parts[other][cue];
        }
        leads
    }

    pub fn subtotal(&self, cues: &[usize], option: usize) -> f64 {
        let parts = self.parts(option);
        cues.iter().map(|&cue| parts[cue]).sum()
    }

    /// The cue whose must an option is sure to fail.
    pub fn out_by(&self, option: usize) -> Option<usize> {
        self.heuristics.scores.out_by[option]
    }

    /// Whether an option is known in full, and as many others as are to be chosen are so too, and beat it on every cue.
    pub fn is_beaten(&self, option: usize) -> bool {
        let is_known = |option: usize| {
            self.out_by(option).is_none()
                && self.table.rows()[option]
                    .iter()
                    .all(|cell| cell.value().is_some())
        };
        let parts = &self.heuristics.scores.parts;
        let beats = |rival: usize| {
            parts[rival] != parts[option]
                && parts[rival].iter().zip(&parts[option]).all(|(a, b)| a >= b)
        };
        let mut beating = (0..self.option_count()).filter(|&rival| beats(rival) && is_known(rival));
        is_known(option) && beating.nth(self.table.choose() - 1).is_some()
    }

    /// A cue's mean and `per` as the strategies see them, without the values that are set aside.
    pub fn scale_for_strategies(&self, cue: usize) -> (f64, f64) {
        let table = self.table.without_set_aside();
        (table.cues()[cue].mean, table.cues()[cue].per)
    }

    pub fn has_unobtainable_cells(&self) -> bool {
        self.table
            .rows()
            .iter()
            .flatten()
            .any(|cell| *cell == Cell::Unobtainable)
    }

    pub fn gains(&self, option: usize, cue: usize) -> Option<&CellGains> {
        let cells = &self.bayesian.as_ref()?.cells;
        cells
            .binary_search_by_key(&(option, cue), |cell| (cell.option, cell.cue))
            .ok()
            .map(|index| &cells[index])
    }

    pub fn verdict(&self, strategy: Strategy) -> Option<&Verdict> {
        self.heuristics.strategies.of(strategy)
    }

    /// The settings by which a strategy scores a cell.
    pub fn model(&self, strategy: Strategy) -> LinearModel {
        strategy.model(self.sheet.own_strategy.as_ref())
    }
}
