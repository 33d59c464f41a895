//! What seeing one cell is expected to bring.

use super::beliefs::{Beliefs, UnknownCell};
use super::cdf::Cdf;
use super::max_integral::{MaxIntegral, Places};
use super::mixture::Mixture;
use super::replay::Replay;
use super::resolution::Resolution;
use super::term::Term;

/// No cell of an option with a lower chance than this moves any probability.
const HOPELESS: f64 = 1e-12;

/// A worth is narrow once a cell is seen if its whole span is then below this many of the cell's sd.
const NARROW: f64 = 0.5;

#[derive(Clone, Copy, Default)]
pub struct Gains {
    pub probability: f64,
    pub information: f64,
    /// In the unit of [`Beliefs`].
    pub worth: f64,
}

/// The probability and information gains of each of an option's cues; 0 for those that are not open.
pub fn of_option(
    beliefs: &Beliefs,
    integral: &MaxIntegral,
    option: usize,
    cue_count: usize,
) -> Vec<Gains> {
    let (belief, resolution) = (&beliefs.options[option], integral.resolution);
    let mut gains = vec![Gains::default(); cue_count];
    if belief.open.is_empty() {
        return gains;
    }
    // Cells with the same term have the same gains, so only the first of each kind is worked out.
    let first_alike = |cell: &UnknownCell| {
        belief
            .open
            .iter()
            .find(|other| other.term == cell.term && other.passes == cell.passes)
            .map_or(cell.cue, |other| other.cue)
    };
    let twins: Vec<usize> = belief.open.iter().map(first_alike).collect();

    if integral.posterior[option] >= HOPELESS {
        let rivals = integral.rivals_of(option, Places::Edges);
        let mut record = |cell: &UnknownCell, rest: Cdf| {
            // A narrow worth slides past the edges in steps. Levels need no more, since they land on edges.
            let (low, high) = rest.span();
            let slides = !matches!(cell.term, Term::Levels(_))
                && high - low < NARROW * cell.term.variance().sqrt();
            let finer = slides.then(|| integral.rivals_of(option, Places::Nodes));
            let rest = rest.qualifying_with(belief.qualifies / cell.passes);
            gains[cell.cue] = Replay::new(&rivals, finer.as_ref(), rest, &cell.term, resolution)
                .gains(cell.passes)
        };
        let (mut repeats, mut normal_cells, mut other_cells) = (Vec::new(), Vec::new(), Vec::new());
        for (cell, &twin) in belief.open.iter().zip(&twins) {
            match cell.term {
                _ if twin != cell.cue => repeats.push(cell),
                Term::Normal { .. } => normal_cells.push(cell),
                _ => other_cells.push(cell),
            }
        }
        let tolerance = resolution.for_gains(integral.posterior[option]);
        let base = Mixture::base(belief, beliefs, resolution, tolerance);
        let base = with_cells(base, &repeats, beliefs, resolution);
        if !normal_cells.is_empty() {
            let whole = with_cells(base.clone(), &other_cells, beliefs, resolution);
            normal_cells
                .iter()
                .for_each(|cell| record(cell, whole.cdf_without_normal(cell.term.variance())));
        }
        leave_each_out(base, &other_cells, beliefs, resolution, &mut record);
    }
    for (cell, &twin) in belief.open.iter().zip(&twins) {
        gains[cell.cue] = gains[twin];
    }
    gains
}

fn with_cells(
    mixture: Mixture,
    cells: &[&UnknownCell],
    beliefs: &Beliefs,
    resolution: &Resolution,
) -> Mixture {
    mixture.plus_all(
        cells.iter().map(|cell| &cell.term).collect(),
        beliefs,
        resolution,
    )
}

/// Visits each cell with the sum of `base` and all the other cells, in n log n additions.
fn leave_each_out(
    base: Mixture,
    cells: &[&UnknownCell],
    beliefs: &Beliefs,
    resolution: &Resolution,
    visit: &mut dyn FnMut(&UnknownCell, Cdf),
) {
    match cells {
        [] => {}
        [cell] => visit(cell, base.cdf()),
        _ => {
            let (first, second) = cells.split_at(cells.len() / 2);
            leave_each_out(
                with_cells(base.clone(), second, beliefs, resolution),
                first,
                beliefs,
                resolution,
                visit,
            );
            leave_each_out(
                with_cells(base, first, beliefs, resolution),
                second,
                beliefs,
                resolution,
                visit,
            );
        }
    }
}
