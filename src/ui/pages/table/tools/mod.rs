//! The operator's tools, which question the advice or learn its assumptions. Each has a desk of its own.

mod adopt;
mod elsewhere;
mod learn;
mod pick;
mod pinned;
mod plan;
mod race;
mod validities;
mod what_if;

use super::action::{Actions, Panel};
use super::analysis::Analysis;
use super::lesson::ASSUMPTIONS;
use super::view::Scene;
use crate::api::ScenarioRequest;
use crate::ui::controls::group;
use crate::ui::desk::{Desk, desk};
use std::rc::Rc;
use yew::prelude::*;

/// What a tool draws from.
struct Bench<'a> {
    desk: &'a Desk,
    analysis: &'a Analysis,
    actions: &'a Actions,
    /// A lesson forbids another table, or other assumptions.
    is_fixed: bool,
}

impl Bench<'_> {
    fn request(&self) -> ScenarioRequest {
        ScenarioRequest {
            scenario: self.analysis.sheet.request().scenario,
        }
    }
}

pub fn view(scene: &Scene, panel: Panel) -> Html {
    let (name, draw): (_, fn(&Bench) -> Vec<Html>) = match panel {
        Panel::WhatIf => ("what if", what_if::view),
        Panel::Plan => ("plan", plan::view),
        Panel::Learn => ("learn", learn::view),
        Panel::Elsewhere => ("elsewhere", elsewhere::view),
        _ => ("validities", validities::view),
    };
    let (actions, is_open, is_fixed) = (
        scene.actions.clone(),
        scene.page.is_open(panel),
        scene.is_fixed || scene.locks(ASSUMPTIONS),
    );
    let draw = move |desk: &Desk| match is_open {
        true => group(
            "div",
            "panel",
            draw(&Bench {
                desk,
                analysis: &actions.analysis,
                actions: &actions,
                is_fixed,
            }),
        ),
        false => Html::default(),
    };
    desk(name, scene.props, scene.analysis.numbers(), Rc::new(draw))
}
