//! Reads a pipeline that the user wrote, such as `licm,unroll{factor=4},select`.

use tilec_diagnostics::closest_name;
use tilec_mir::{PassOption, Stage};

use crate::catalog::{Catalog, with_article};

/// One pass to run.
pub(crate) struct Step {
    /// The runs in the catalog that it can stand for. The function's stage decides among them.
    pub runs: Vec<usize>,
    pub settings: Vec<(&'static str, i64)>,
}

impl Step {
    pub fn run_for(&self, stage: Stage, catalog: &Catalog) -> Option<usize> {
        self.runs.iter().copied().find(|&run| catalog.stage_at(run) == stage)
    }
}

pub(crate) fn parse(text: &str, catalog: &Catalog) -> Result<Vec<Step>, String> {
    let (mut steps, mut rest) = (Vec::new(), text.trim());
    if matches!(rest, "" | "none") {
        return Ok(steps);
    }
    loop {
        let (name, after) = rest.split_at(rest.find([',', '{']).unwrap_or(rest.len()));
        let name = Some(name.trim()).filter(|name| !name.is_empty());
        let name = name.ok_or_else(|| format!("the pipeline `{text}` lacks the name of a pass"))?;
        let (options, after) = match after.strip_prefix('{') {
            Some(inner) => {
                inner.split_once('}').ok_or_else(|| format!("the options of `{name}` have no `}}`"))?
            }
            None => ("", after),
        };
        let runs = catalog.runs(name)?;
        let words = options.split([' ', ',', ';']).filter(|word| !word.is_empty());
        let settings = words
            .map(|word| setting(word, name, catalog.passes[runs[0]].options))
            .collect::<Result<_, _>>()?;
        steps.push(Step { runs, settings });
        if after.trim().is_empty() {
            return check_stages(&steps, catalog).map(|()| steps);
        }
        rest = after
            .trim()
            .strip_prefix(',')
            .ok_or_else(|| format!("expected `,` before `{}`", after.trim()))?;
    }
}

/// Reads `NAME=VALUE`, or `NAME` alone for a switch.
fn setting(word: &str, pass: &str, declared: &[PassOption]) -> Result<(&'static str, i64), String> {
    let (name, value) = word.split_once('=').unwrap_or((word, "true"));
    let Some(option) = declared.iter().find(|option| option.name == name) else {
        return Err(match closest_name(name, declared.iter().map(|option| option.name)) {
            Some(close) => format!("`{pass}` has no option `{name}`; did you mean `{close}`?"),
            None => format!("`{pass}` has no option `{name}`; --list-passes shows the options"),
        });
    };
    let number = option.parse(value);
    number
        .map(|number| (option.name, number))
        .ok_or_else(|| format!("the option `{name}` of `{pass}` takes {}", option.values()))
}

/// Refuses steps that no function could go through.
fn check_stages(steps: &[Step], catalog: &Catalog) -> Result<(), String> {
    let Some(first) = steps.first() else { return Ok(()) };
    let obstacle = |mut stage: Stage| {
        steps.iter().enumerate().find_map(|(position, step)| match step.run_for(stage, catalog) {
            Some(run) => {
                stage = catalog.stage_at(run + 1);
                None
            }
            None => Some((position, stage)),
        })
    };
    let obstacles: Option<Vec<_>> = first.runs.iter().map(|&run| obstacle(catalog.stage_at(run))).collect();
    let Some((position, stage)) = obstacles.and_then(|all| all.into_iter().max()) else { return Ok(()) };
    let [previous, run] = [position - 1, position].map(|at| steps[at].runs[0]);
    let (name, wanted) = (catalog.passes[run].name, catalog.stage_at(run));
    let mut message = format!(
        "`{name}` needs {} function, but `{}` leaves {} one",
        with_article(wanted),
        catalog.passes[previous].name,
        with_article(stage)
    );
    if stage < wanted {
        let between =
            (catalog.first_for(stage)..run).filter(|&index| catalog.passes[index].reaches.is_some());
        message += &format!("; {}", catalog.must_run_first(between));
    }
    Err(message)
}
