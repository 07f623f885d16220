//! Finds the rules that are missing.
//!
//! A [`Harvest`] collects the small expressions of programs, each with its cost and with how often it runs. For the
//! hottest, a search tries every expression of up to two instructions on sample inputs. What agrees and costs less is
//! written as a rule in several ways, and the most general that the solver proves is kept.

mod constants;
mod harvest;
mod search;
mod tree;
mod wording;

use std::sync::OnceLock;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use tilec_diagnostics::{Diagnostic, Source};
use tilec_matcher::Library;
use tilec_rules::{Prover, Rule, RuleSet, Verdict};

pub use crate::harvest::Harvest;
use crate::harvest::{MOST_NODES, Shape, Site};
use crate::search::{Find, search};

/// How many expressions of each size are searched, hottest first, and how many of those for two instructions.
const SEARCHED: usize = 500;
const SEARCHED_DEEPLY: usize = 40;

/// A proved rule, and where it would apply.
#[derive(Clone, Debug)]
pub struct Suggestion {
    /// A name made of its opcodes.
    pub name: String,
    /// What follows the name and the colon in its `def`.
    pub text: String,
    /// The numbers of the functions that it would change, in order.
    pub functions: Vec<usize>,
    /// How many expressions it would replace.
    pub places: usize,
    /// The operations that it would save in all, by the cost model.
    pub operations: f64,
}

/// The rules for what `harvest` holds, those that save most first.
pub fn suggest(harvest: &Harvest<'_>, library: &Library) -> Result<Vec<Suggestion>, Vec<Diagnostic>> {
    let (mut found, mut improved) = (Vec::<Suggestion>::new(), FxHashSet::default());
    // Smaller expressions come first, since a rule for one makes those around it pointless.
    for (size, is_selected) in (1..=MOST_NODES).flat_map(|size| [(size, false), (size, true)]) {
        let is_open =
            |site: &&Site| site.nodes.iter().all(|&node| !improved.contains(&(site.function, node)));
        let chosen = harvest
            .shapes()
            .filter(|(shape, _)| (shape.tree.size(), shape.is_selected) == (size, is_selected));
        let mut shapes: Vec<(&Shape, Vec<&Site>)> =
            chosen.map(|(shape, sites)| (shape, sites.iter().filter(is_open).collect())).collect();
        let heat = |sites: &[&Site]| sites.iter().map(|site| site.runs).sum::<f64>();
        shapes.retain(|(_, sites)| !sites.is_empty());
        shapes.sort_by(|a, b| heat(&b.1).total_cmp(&heat(&a.1)));
        shapes.truncate(SEARCHED);

        let mut deep = 0;
        let is_deep = |(shape, _): &(&Shape, _)| {
            deep += usize::from(shape.cost > 2);
            deep <= SEARCHED_DEEPLY
        };
        let is_deep: Vec<bool> = shapes.iter().map(is_deep).collect();
        let finds: Vec<Vec<Find>> = shapes
            .par_iter()
            .zip(is_deep)
            .map(|((shape, _), is_deep)| search(shape, harvest.kit(shape), is_deep))
            .collect();
        let wordings = shapes.iter().zip(&finds).map(|((shape, _), finds)| {
            finds
                .iter()
                .flat_map(|find| {
                    wording::variants(shape, find, harvest.machine).into_iter().map(move |text| (text, find))
                })
                .collect()
        });
        let wordings: Vec<Vec<(String, &Find)>> = wordings.collect();
        for ((shape, sites), proved) in shapes.iter().zip(first_proved(&wordings, library)?) {
            let Some((text, find)) = proved else { continue };
            let index = found.iter().position(|known| known.text == *text).unwrap_or_else(|| {
                let name = wording::name(shape, find, harvest.machine);
                found.push(Suggestion {
                    name,
                    text: text.clone(),
                    functions: Vec::new(),
                    places: 0,
                    operations: 0.0,
                });
                found.len() - 1
            });
            for site in sites.iter().filter(|site| improved.insert((site.function, site.nodes[0]))) {
                found[index].functions.push(site.function);
                found[index].places += 1;
                found[index].operations += site.runs * f64::from(shape.cost - find.cost);
            }
        }
    }
    found.retain(|suggestion| suggestion.places > 0);
    for suggestion in &mut found {
        suggestion.functions.sort_unstable();
        suggestion.functions.dedup();
    }
    found.sort_by(|a, b| b.operations.total_cmp(&a.operations));
    Ok(found)
}

/// The text of a rule, and what goes with it.
type Candidate<T> = (String, T);

/// For each list of rules, the first that is proved.
fn first_proved<'a, T: Sync>(
    lists: &'a [Vec<Candidate<T>>],
    library: &Library,
) -> Result<Vec<Option<&'a Candidate<T>>>, Vec<Diagnostic>> {
    let mut texts: Vec<&str> = lists.iter().flatten().map(|(text, _)| text.as_str()).collect();
    texts.sort_unstable();
    texts.dedup();
    if texts.is_empty() {
        return Ok(vec![None; lists.len()]);
    }
    let file: String =
        texts.iter().enumerate().map(|(index, text)| format!("def candidate_{index} : {text};\n")).collect();
    let set =
        RuleSet::read_well_formed(library.files, library.definitions, Source::new("<candidates>", file))?;
    let mut rules: Vec<Option<(&Rule, OnceLock<bool>)>> = texts.iter().map(|_| None).collect();
    for rule in &set.rules {
        if let Some(index) =
            rule.name.strip_prefix("candidate_").and_then(|digits| digits.parse::<usize>().ok())
        {
            rules[index] = Some((rule, OnceLock::new()));
        }
    }
    let first = |prover: &mut Prover, list: &'a Vec<(String, T)>| {
        list.iter().find(|(text, _)| {
            let known = texts.binary_search(&text.as_str()).ok().and_then(|index| rules[index].as_ref());
            known.is_some_and(|(rule, is_proved)| {
                *is_proved.get_or_init(|| prover.check(&set, rule) == Verdict::Proved)
            })
        })
    };
    let share = lists.len().div_ceil(4 * rayon::current_num_threads());
    Ok(lists.par_iter().with_min_len(share).map_init(|| Prover::new(true), first).collect())
}
