//! One set of weights for several people: the mean of theirs.

use super::adopt::to_fourth_digit;
use super::{Sheet, SheetCue};
use crate::model::advice::at_mean_weights;
use crate::model::invalid::Invalid;
use crate::model::numeric::round_amount;
use crate::model::table::Preferences;

impl Sheet {
    /// Puts the mean of everyone's weights in use, which [`Self::settle`] then works out and keeps up to date.
    pub fn switch_to_group(&mut self) {
        if !self.is_for_group {
            self.others.push(self.present_person());
            (self.person, self.preferences) = (String::new(), Preferences::default());
            (self.is_for_group, self.has_open_weights) = (true, false);
        }
    }

    /// Whether the mean weights of `before` still serve. A new value must not move them, or a change that What if has
    /// found might not hold once it is typed in.
    pub(super) fn has_group_of(&self, before: &Self) -> bool {
        let is_alike = |(own, other): (&SheetCue, &SheetCue)| {
            (&own.unit, &own.kind, own.direction) == (&other.unit, &other.kind, other.direction)
        };
        before.is_for_group
            && (&self.others, self.rounds.len()) == (&before.others, before.rounds.len())
            && self.cues.iter().zip(&before.cues).all(is_alike)
            && (self.totals.iter().map(|total| &total.parts))
                .eq(before.totals.iter().map(|total| &total.parts))
    }

    /// Each person who has said what matters has an equal say. Their weights are first put on one scale, as shares of 1
    /// for a usual difference in each cue, so that the amounts for which they gave them do not matter.
    pub(super) fn take_mean_weights(&mut self) -> Result<(), Invalid> {
        let mut people = self.each_person();
        if people.iter().any(Self::has_spoken) {
            people.retain(Self::has_spoken);
        }
        for cue in &mut self.cues {
            (cue.weight, cue.per) = (None, None);
        }
        for total in &mut self.totals {
            (total.weight, total.per) = (None, None);
        }
        let plain = self.table()?;
        self.write_pers(&plain);
        let holders = Vec::from_iter((0..self.cues.len()).filter(|&cue| plain.holder(cue) == cue));
        let usual_difference = |cue: usize| match self.part_of(cue) {
            Some((total, times)) => round_amount(plain.totals()[total].per) / times.abs(),
            None => self.cues[cue].per.unwrap_or(plain.cues()[cue].per),
        };
        let (mut shares, mut sum) = (vec![0.0; holders.len()], 0.0);
        for person in &people {
            let table = at_mean_weights(&person.table()?);
            let worth = |&cue: &usize| table.cues()[cue].worth_of(usual_difference(cue));
            let all: f64 = holders
                .iter()
                .map(worth)
                .sum::<f64>()
                .max(f64::MIN_POSITIVE);
            for (share, cue) in shares.iter_mut().zip(&holders) {
                *share += worth(cue) / all / people.len() as f64;
            }
            // The noise is in the unit of the weights, so they keep their size.
            sum += table.total_weight() / people.len() as f64;
        }
        for (&cue, share) in holders.iter().zip(shares) {
            let weight = Some(to_fourth_digit(share * sum, sum / 10.0));
            match self.part_of(cue) {
                Some((total, _)) => self.totals[total].weight = weight,
                None => self.cues[cue].weight = weight,
            }
        }
        Ok(())
    }
}
