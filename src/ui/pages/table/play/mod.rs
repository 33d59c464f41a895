//! Playing a strategy on the table step by step, beside how many cells each strategy needs.

mod board;
pub(super) mod frames;

use super::EXAMPLES;
use super::action::Action;
use super::analysis::Analysis;
use super::view::TableView;
use super::words::{advice, play as words};
use crate::model::strategy::{Strategy, redraw_until_they_disagree};
use crate::sheet::Sheet;
use crate::ui::controls::{
    Colour, button, coloured_bar, data_table, dialog, group, select, tag, ticker,
};
use crate::ui::glossary::spoken_prose;
use crate::ui::kit::{Focus, PageContext, with_context};
use crate::ui::state::{Change, PageProps};
use crate::web::{random, scroll};
use board::Board;
use std::rc::Rc;
use yew::prelude::*;

const MOST_CELLS: usize = 600;
const STEP_MS: u32 = 2500;

#[derive(Clone, Default)]
struct Player {
    /// Once the user has picked one.
    strategy: Option<Strategy>,
    /// The table that `frame` is of. Another starts from the beginning.
    sheet: Option<Rc<Sheet>>,
    frame: usize,
    is_playing: bool,
}

pub fn in_dialog(view: &TableView, first: Strategy) -> Html {
    let player = player(view.props, view.analysis.clone(), first);
    dialog(
        words::title(),
        view.actions.send.reform(|()| Action::Show(None)),
        vec![player],
    )
}

/// In place of the page.
pub fn alone(page: PageProps, first: Strategy) -> Html {
    let sheet: Rc<Sheet> = page.state();
    let table = sheet.table().expect("only valid sheets are kept");
    player(&page, Analysis::without_bayesian(sheet, table), first)
}

fn player(page: &PageProps, analysis: Analysis, first: Strategy) -> Html {
    with_context(
        "player",
        page,
        analysis.numbers(),
        Rc::new(move |context| draw(context, &analysis, first)),
    )
}

fn draw(context: &PageContext, analysis: &Analysis, first: Strategy) -> Html {
    let offered: Vec<Strategy> = Strategy::ALL
        .into_iter()
        .filter(|&strategy| analysis.verdict(strategy).is_some())
        .collect();
    let wanted = context.local::<Player>().strategy.unwrap_or(first);
    let place = offered
        .iter()
        .position(|&strategy| strategy == wanted)
        .unwrap_or(0);
    let (strategy, names) = (
        offered[place],
        offered
            .iter()
            .map(|&strategy| advice::strategy(strategy))
            .collect::<Vec<_>>(),
    );
    let comparison = comparison(analysis, &offered);
    let pick = context.update(move |player: &mut Player, place: usize| {
        *player = Player {
            strategy: Some(offered[place]),
            ..Player::default()
        }
    });
    let stage = match analysis.option_count() * analysis.cue_count() {
        ..=MOST_CELLS => stage(context, analysis, strategy),
        _ => vec![tag("p", "hint", &words::too_large(MOST_CELLS))],
    };
    let parts = vec![
        group(
            "div",
            "stack",
            [select(words::strategy(), &names, place, pick)]
                .into_iter()
                .chain(stage)
                .collect(),
        ),
        group(
            "div",
            "stack",
            vec![comparison, disagreement(context, analysis, strategy)],
        ),
    ];
    group("div", "side-by-side strategy-player", parts)
}

fn stage(context: &PageContext, analysis: &Analysis, strategy: Strategy) -> Vec<Html> {
    let verdict = analysis
        .verdict(strategy)
        .expect("only strategies with a verdict are offered");
    let (frames, player) = (
        frames::frames(analysis, strategy, verdict),
        context.local::<Player>(),
    );
    let last = frames.len() - 1;
    let (frame, is_playing) = match player.sheet.as_ref() == Some(&analysis.sheet) {
        true => (
            player.frame.min(last),
            player.is_playing && player.frame < last,
        ),
        false => (0, false),
    };
    let go = |frame: usize, is_playing: bool| {
        let (sheet, host) = (analysis.sheet.clone(), context.page.host.clone());
        let update = context.update(move |player: &mut Player, ()| {
            (player.sheet, player.frame, player.is_playing) =
                (Some(sheet.clone()), frame, is_playing)
        });
        Callback::from(move |()| {
            update.emit(());
            let host = host.clone();
            // The cells are where they will be only after the drawing.
            gloo_timers::callback::Timeout::new(0, move || {
                scroll::within(&host, ".board-frame", ".board thead th", ".board .eye");
            })
            .forget();
        })
    };
    let (play_text, play) = match (is_playing, frame == last) {
        (true, _) => (words::pause(), go(frame, false)),
        (false, false) => (words::play(), go(frame + 1, true)),
        (false, true) => (words::again(), go(0, false)),
    };
    let buttons = vec![
        button(
            "repeats",
            words::back(),
            frame
                .checked_sub(1)
                .map(|frame| go(frame, false).reform(drop)),
        ),
        button(
            "primary repeats",
            words::step(),
            (frame < last).then(|| go(frame + 1, false).reform(drop)),
        ),
        button("", play_text, play.reform(drop)),
        if is_playing {
            ticker(STEP_MS, go(frame + 1, true))
        } else {
            Html::default()
        },
    ];
    let board = Board {
        analysis,
        strategy,
        verdict,
        frames: &frames[..=frame],
        is_over: frame == last,
    };
    vec![
        board.view(context.page.narrow),
        group("div", "buttons", buttons),
        spoken_prose("narration", &frames[frame].text),
    ]
}

fn comparison(analysis: &Analysis, strategies: &[Strategy]) -> Html {
    let all = analysis.option_count() * analysis.cue_count();
    let row = |&strategy: &Strategy| {
        let verdict = analysis.verdict(strategy)?;
        let needs = vec![
            coloured_bar(Colour::Grey, verdict.cells_read as f64 / all as f64),
            verdict.cells_read.to_string().into(),
        ];
        Some(vec![
            advice::strategy(strategy).into(),
            tag("bdi", "words", &advice::pick(analysis, &verdict.chosen)),
            group("span", "needs", needs),
        ])
    };
    data_table(
        words::comparison(),
        &words::comparison_columns(),
        strategies.iter().filter_map(row).collect(),
    )
}

/// The front page's flats, with every value made up anew.
fn flats_that_divide(rival: Strategy, seed: u32) -> Option<Sheet> {
    let mut flats = EXAMPLES[0].read().sheet().ok()?.scenario();
    flats.values.iter_mut().for_each(|row| row.fill(Some(0.0)));
    let pair = [Strategy::WeightedAdditive, rival];
    Sheet::try_from(redraw_until_they_disagree(&flats, pair, None, seed).ok()??).ok()
}

fn disagreement(context: &PageContext, analysis: &Analysis, strategy: Strategy) -> Html {
    if context.page.lesson.fixes_table(&analysis.sheet) {
        return Html::default();
    }
    let rival = match strategy {
        Strategy::WeightedAdditive | Strategy::Own => Strategy::TakeTheBest,
        other => other,
    };
    let open = context.page.on_change.reform(move |_| {
        match flats_that_divide(rival, random::fresh_seed()) {
            Some(sheet) => Change::Replace(words::dividing_title().to_owned(), Rc::new(sheet)),
            None => Change::Refused(words::none_found().to_owned()),
        }
    });
    let parts = vec![
        group(
            "div",
            "buttons",
            vec![button(
                "",
                words::disagree(),
                context.then_focus(&[Focus::Board], open),
            )],
        ),
        tag("p", "muted", &words::disagree_help(advice::strategy(rival))),
    ];
    group("div", "stack", parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flats_are_found_that_divide_each_strategy_from_weighted_additive() {
        for (seed, &rival) in (0..30).zip(Strategy::ALL[1..7].iter().cycle()) {
            assert!(
                flats_that_divide(rival, seed).is_some(),
                "{rival:?}, seed {seed}"
            );
        }
    }
}
