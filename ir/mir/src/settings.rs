//! The options of single passes, which a pipeline sets as in `unroll{factor=4}`.

use crate::Context;

/// An option that a pass declares: a number within limits, or a switch.
#[derive(Clone, Copy, Debug)]
pub struct PassOption {
    /// Its name in a pipeline.
    pub name: &'static str,
    /// What it does.
    pub summary: &'static str,
    default: i64,
    /// None for a switch.
    limits: Option<(i64, i64)>,
}

impl PassOption {
    /// A number from `least` to `most`.
    pub const fn number(
        name: &'static str,
        default: i64,
        (least, most): (i64, i64),
        summary: &'static str,
    ) -> Self {
        Self { name, summary, default, limits: Some((least, most)) }
    }

    /// Something that is on or off.
    pub const fn switch(name: &'static str, default: bool, summary: &'static str) -> Self {
        Self { name, summary, default: default as i64, limits: None }
    }

    /// Its value in this run of its pass.
    #[inline]
    pub fn get(&self, cx: &Context<'_>) -> i64 {
        cx.options
            .settings
            .iter()
            .rfind(|setting| setting.0 == self.name)
            .map_or(self.default, |setting| setting.1)
    }

    /// Whether a switch is on in this run of its pass.
    #[inline]
    pub fn is_on(&self, cx: &Context<'_>) -> bool {
        self.get(cx) != 0
    }

    /// The value that `text` spells, if it is allowed.
    pub fn parse(&self, text: &str) -> Option<i64> {
        match (self.limits, text) {
            (Some((least, most)), _) => text.parse().ok().filter(|number| (least..=most).contains(number)),
            (None, "true" | "1") => Some(1),
            (None, "false" | "0") => Some(0),
            (None, _) => None,
        }
    }

    /// What it can be, in words.
    pub fn values(&self) -> String {
        self.limits.map_or("true or false".into(), |(least, most)| format!("a number from {least} to {most}"))
    }

    /// The spelling of its default.
    pub fn default_text(&self) -> String {
        if self.limits.is_some() { self.default.to_string() } else { (self.default != 0).to_string() }
    }
}
