//! A target's passes in their usual order: their names, and the stage that each is for.

use std::ops::Range;

use tilec_diagnostics::closest_name;
use tilec_mir::{OptLevel, Spelled, Stage};

use crate::{Pass, TRANSLATE};

pub(crate) struct Catalog {
    pub passes: Vec<Pass>,
    /// The stage before each pass, and then that after the last.
    stages: Vec<Stage>,
}

impl Catalog {
    pub fn new(passes: Vec<Pass>) -> Self {
        let mut stages = vec![Stage::Generic];
        for pass in &passes {
            stages.push(pass.reaches.unwrap_or(stages[stages.len() - 1]));
        }
        Self { passes, stages }
    }

    /// The stage of a function that has been through the passes before `index`.
    pub fn stage_at(&self, index: usize) -> Stage {
        self.stages[index]
    }

    /// The runs that `NAME` or `NAME:N` can stand for. There is at least one.
    pub fn runs(&self, spelling: &str) -> Result<Vec<usize>, String> {
        let (name, run) =
            spelling.split_once(':').map_or((spelling, None), |(name, run)| (name, Some(run.parse())));
        let all = (0..self.passes.len()).filter(|&index| self.passes[index].name == name).zip(1_usize..);
        let runs: Vec<_> = all
            .filter(|&(_, number)| run.as_ref().is_none_or(|run| *run == Ok(number)))
            .map(|run| run.0)
            .collect();
        if !runs.is_empty() {
            return Ok(runs);
        }
        Err(match closest_name(name, self.passes.iter().map(|pass| pass.name)) {
            Some(close) => format!("there is no pass `{spelling}`; did you mean `{close}`?"),
            None => format!("there is no pass `{spelling}`; --list-passes shows them"),
        })
    }

    /// The place of `NAME:N`, or of the first run of `NAME`; empty for translation.
    pub fn locate(&self, spelling: &str) -> Result<Range<usize>, String> {
        if spelling == TRANSLATE {
            Ok(0..0)
        } else {
            self.runs(spelling).map(|runs| self.plainly_named(&runs)).map(|run| run..run + 1)
        }
    }

    fn plainly_named(&self, runs: &[usize]) -> usize {
        runs.iter().copied().find(|&run| self.passes[run].owns_name).unwrap_or(runs[0])
    }

    /// `NAME`, or `NAME:N` for a run that the name alone does not mean.
    pub fn label(&self, index: usize) -> String {
        let name = self.passes[index].name;
        let runs: Vec<usize> = (0..self.passes.len()).filter(|&run| self.passes[run].name == name).collect();
        let number = runs.partition_point(|&run| run <= index);
        if self.plainly_named(&runs) == index { name.to_owned() } else { format!("{name}:{number}") }
    }

    /// The first pass for functions of `stage`.
    pub fn first_for(&self, stage: Stage) -> usize {
        self.stages.iter().position(|&each| each == stage).unwrap_or(0)
    }

    /// Whether correct code needs a pass, although no stage shows that it has run. Before register allocation, a
    /// later pass refuses what such a pass should have removed.
    pub fn leaves_no_mark(&self, index: usize) -> bool {
        let pass = &self.passes[index];
        pass.level == OptLevel::O0 && pass.reaches.is_none() && self.stage_at(index) == Stage::Allocated
    }

    /// Says that the passes at `indices` were left out.
    pub fn must_run_first(&self, indices: impl Iterator<Item = usize>) -> String {
        let mut names: Vec<_> = indices.map(|index| format!("`{}`", self.passes[index].name)).collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() {
            format!("{last} must run first")
        } else {
            format!("{} and {last} must run first", names.join(", "))
        }
    }
}

/// The name of `stage` after "a" or "an".
pub(crate) fn with_article(stage: Stage) -> String {
    format!("{} {}", if stage == Stage::Allocated { "an" } else { "a" }, stage.name())
}
