//! Compiles the members of the built-in library that a link turns out to need.

use std::collections::HashSet;
use std::sync::OnceLock;

use rayon::prelude::*;
use tile64_object::{Library, LinkOptions, Linked, ObjectFile};
use tile64_runtime::{MEMBERS, Member, Part};
use tilec_diagnostics::{Diagnostic, Source};

use crate::Options;

/// Some parts of the built-in library, for one processor.
pub struct Runtime {
    options: Options,
    members: Vec<Lazy>,
}

struct Lazy {
    source: &'static Member,
    names: OnceLock<Vec<&'static str>>,
    object: OnceLock<Result<ObjectFile, Diagnostic>>,
}

impl Runtime {
    /// Of `options`, only the processor and position-independence count.
    pub fn new(parts: &[Part], options: &Options) -> Self {
        let (cpu, pic) = (options.cpu.clone(), options.pic);
        // With a section for each symbol, a program holds only what it uses.
        let options =
            Options { cpu, pic, function_sections: true, data_sections: true, ..Options::default() };
        let sources = MEMBERS.iter().filter(|member| parts.contains(&member.part));
        let members = sources.map(|source| Lazy { source, names: OnceLock::new(), object: OnceLock::new() });
        Self { options, members: members.collect() }
    }

    /// Links a static executable, taking what is still missing from here.
    pub fn link(
        &self,
        objects: &[&ObjectFile],
        libraries: &[&Library],
        options: &LinkOptions,
    ) -> Result<Linked, Diagnostic> {
        let needed = self.members_needed(objects, libraries, options)?;
        tile64_object::link_with(objects, &[libraries, &[&needed]].concat(), options)
    }

    /// A library with the members that such a link takes.
    pub fn members_needed(
        &self,
        objects: &[&ObjectFile],
        libraries: &[&Library],
        options: &LinkOptions,
    ) -> Result<Library, Diagnostic> {
        let (mut needed, mut others) = (Library::default(), Vec::from_iter(&self.members));
        loop {
            let taken = tile64_object::members_needed(objects, &[libraries, &[&needed]].concat(), options)?;
            let names = || objects.iter().chain(&taken).flat_map(|object| object.global_names());
            let asked = options.required.iter().chain(options.redirected.iter().map(|(_, to)| to));
            let mut missing: HashSet<&str> = asked.map(String::as_str).chain([options.entry()]).collect();
            missing.extend(names().filter(|&(_, is_defined)| !is_defined).map(|(name, _)| name));
            names().filter(|&(_, is_defined)| is_defined).for_each(|(name, _)| _ = missing.remove(name));
            let is_wanted = |member: &mut &Lazy| member.names().iter().any(|name| missing.contains(name));
            let added: Vec<_> = others.extract_if(.., is_wanted).map(|member| self.object(member)).collect();
            if added.is_empty() {
                return Ok(needed);
            }
            let members = needed.members().iter().cloned().map(Ok).chain(added);
            needed = Library::new(members.collect::<Result<_, _>>()?).into_fallback();
        }
    }

    /// Every name that it defines.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.members.iter().flat_map(|member| member.names().iter().copied())
    }

    /// All of it as an `ar` archive.
    pub fn archive(&self) -> Result<Vec<u8>, Diagnostic> {
        let members = self.members.par_iter().map(|member| self.object(member));
        Ok(Library::new(members.collect::<Result<_, _>>()?).to_bytes())
    }

    fn object(&self, member: &Lazy) -> Result<ObjectFile, Diagnostic> {
        let Member { name, text, .. } = *member.source;
        let compile = || {
            let text = if self.options.pic { for_shared_object(text) } else { text.to_owned() };
            super::object(&Source::new(format!("runtime/{name}"), text), &self.options)
        };
        member.object.get_or_init(compile).clone()
    }
}

/// The IR was made for an executable. In a shared object its definitions are private, and the rest may be anywhere.
fn for_shared_object(ir: &str) -> String {
    let is_declaration = |line: &str| line.starts_with("declare ") || line.contains(" = extern");
    let lines = ir.split_inclusive('\n');
    lines
        .map(|line| line.replacen(" dso_local ", if is_declaration(line) { " " } else { " hidden " }, 1))
        .collect()
}

impl Lazy {
    fn names(&self) -> &[&'static str] {
        self.names.get_or_init(|| self.source.definitions().collect())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_names_read_from_each_source_are_those_of_its_object() {
        let runtime = Runtime::new(&[Part::ALONE, Part::FOR_OTHER_LINKERS].concat(), &Options::default());
        assert_eq!(runtime.members.len(), MEMBERS.len());
        for member in &runtime.members {
            let object = runtime.object(member).unwrap();
            let defined = object.global_names().filter(|&(_, is_defined)| is_defined).map(|(name, _)| name);
            let read = member.names().iter().copied();
            assert_eq!(BTreeSet::from_iter(read), BTreeSet::from_iter(defined), "{}", member.source.name);
        }
    }
}
