//! Chooses the target and the processor, from the options or else from the input.

use tilec_mir::Processor;
use tilec_mir_text::Header;
use tilec_pass_manager::Backend;

use crate::{Error, Options};

/// Every target. The first processor of the first is the default.
pub(crate) const BACKENDS: &[&dyn Backend] = &[&tile64_codegen::Tile64, &riscv64_codegen::RiscV64];

/// A processor, with the back end that has it.
pub(crate) type Choice = (&'static dyn Backend, &'static Processor);

/// What an input says of the machine that it was made for.
#[derive(Clone, Copy)]
pub(crate) enum Claim<'a> {
    Nothing,
    Triple(&'a str),
    MachineIr(&'a Header),
}

pub(crate) fn processors_of(backend: &'static dyn Backend) -> impl Iterator<Item = Choice> {
    backend.target().processors.iter().map(move |cpu| (backend, cpu))
}

fn architecture(triple: &str) -> &str {
    triple.split('-').next().unwrap_or_default()
}

impl Options {
    fn backends(&self) -> impl Iterator<Item = &'static dyn Backend> {
        BACKENDS.iter().chain(&self.extensions.targets).copied()
    }

    /// Each value of `-mcpu`.
    pub(crate) fn processors(&self) -> impl Iterator<Item = Choice> {
        self.backends().flat_map(processors_of)
    }

    fn backend_for(&self, triple: &str) -> Option<&'static dyn Backend> {
        self.backends().find(|backend| backend.target().architectures.contains(&architecture(triple)))
    }

    /// The processor that the options choose, when there is no input.
    pub(crate) fn processor(&self) -> Result<Choice, Error> {
        self.processor_for(Claim::Nothing)
    }

    /// The processor for an input. Whatever the options leave open, its `claim` decides.
    pub(crate) fn processor_for(&self, claim: Claim<'_>) -> Result<Choice, Error> {
        let asked = self
            .triple
            .as_deref()
            .map(|triple| self.backend_for(triple).ok_or_else(|| self.unknown_triple(triple)));
        let asked = asked.transpose()?;
        let claimed = match claim {
            Claim::Nothing => None,
            Claim::Triple(triple) => self.backend_for(triple),
            Claim::MachineIr(header) => {
                self.backends().find(|backend| backend.target().name == header.target)
            }
        };
        let backend = asked.or(claimed).unwrap_or(BACKENDS[0]);
        let named = |name: &str| processors_of(backend).find(|(_, cpu)| cpu.name == name);
        if self.insists_on_cpu || self.cpu != BACKENDS[0].target().processors[0].name {
            let elsewhere = || self.processors().find(|(_, cpu)| asked.is_none() && cpu.name == self.cpu);
            let owner = asked.map(|backend| format!(" for {}", backend.target().name)).unwrap_or_default();
            let unknown = || {
                Error::in_options(format!(
                    "there is no processor `{}`{owner}; -mcpu=help lists them",
                    self.cpu
                ))
            };
            return named(&self.cpu).or_else(elsewhere).ok_or_else(unknown);
        }
        let recorded = if let Claim::MachineIr(header) = claim { header.processor.as_deref() } else { None };
        let implied = recorded.or(self.triple.as_deref().map(architecture)).and_then(named);
        Ok(implied.unwrap_or((backend, &backend.target().processors[0])))
    }

    fn unknown_triple(&self, triple: &str) -> Error {
        let known: Vec<_> =
            self.backends().flat_map(|backend| backend.target().architectures).copied().collect();
        Error::in_options(format!(
            "there is no target for `{triple}`; a triple starts with one of: {}",
            known.join(", ")
        ))
    }
}
