//! What the user can ask of the pass manager.

/// The user's say in a pipeline. `NAME:N` stands for the Nth run of a pass that runs several times.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    /// Run only the passes after this one.
    pub start_after: Option<String>,
    /// Run only this pass and those after it.
    pub start_before: Option<String>,
    /// Run no pass after this one.
    pub stop_after: Option<String>,
    /// Run only the passes before this one.
    pub stop_before: Option<String>,
    /// If there are any, run just these, whatever the level. `none` stands for no pass.
    pub run_passes: Vec<String>,
    /// Run just the passes of this text, such as `licm,unroll{factor=4}`.
    pub pipeline: Option<String>,
    /// Leave out these optimizations.
    pub disabled_passes: Vec<String>,
    /// Print each function before these.
    pub print_before: Vec<String>,
    /// Print each function after these.
    pub print_after: Vec<String>,
    /// Print each function before every pass.
    pub print_before_all: bool,
    /// Print each function after every pass.
    pub print_after_all: bool,
    /// If there are any, print only the functions with these names.
    pub print_functions: Vec<String>,
    /// Verify each function after every pass.
    pub verify_each: bool,
    /// Print what each pass changes.
    pub print_changed: bool,
    /// Report what the passes whose names match this regular expression did.
    pub remarks: Option<String>,
    /// Report what those that match this one left undone, and why.
    pub missed_remarks: Option<String>,
    /// Report every event of these passes.
    pub debug_only: Vec<String>,
    /// Number the optional passes, rules and moves through the whole module, and skip those past this one.
    pub bisect_limit: Option<u64>,
    /// Record the function of this name after every pass.
    pub view: Option<String>,
    /// Panic in this pass, to test what follows an internal error.
    pub crash_in: Option<String>,
}

impl Controls {
    /// Whether functions are printed at just one pass, so that what is printed can be a file of its own.
    pub fn prints_at_one_pass(&self) -> bool {
        !self.print_before_all
            && !self.print_after_all
            && self.print_before.len() + self.print_after.len() == 1
    }

    /// Whether anything shows the events of passes.
    pub fn wants_events(&self) -> bool {
        self.remarks.is_some()
            || self.missed_remarks.is_some()
            || !self.debug_only.is_empty()
            || self.view.is_some()
    }
}
