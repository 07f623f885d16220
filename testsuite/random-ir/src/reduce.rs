//! Shrinks a failing program, a run of lines at a time.
//!
//! It knows little of the language. Each attempt goes to the caller, whose parser and interpreter
//! throw out what is malformed or undefined.

/// Where `name` occurs in `line` as a whole name.
fn occurrences<'a>(line: &'a str, name: &'a str) -> impl Iterator<Item = usize> {
    let ends_there =
        move |at: &usize| !line[at + name.len()..].starts_with(|next: char| next.is_ascii_alphanumeric());
    line.match_indices(name).map(|(at, _)| at).filter(ends_there)
}

fn substitute(lines: &mut [String], name: &str, replacement: &str) {
    for line in lines {
        let found: Vec<usize> = occurrences(line, name).collect();
        found.into_iter().rev().for_each(|at| line.replace_range(at..at + name.len(), replacement));
    }
}

fn is_removable(line: &str) -> bool {
    let is_terminator = ["br ", "ret ", "switch ", "indirectbr ", "unreachable", "resume "]
        .iter()
        .any(|opcode| line.trim_start().starts_with(opcode));
    line.starts_with("  ") && !is_terminator && !line.contains("invoke ") && !line.contains("landingpad ")
}

/// The locals that an instruction reads.
fn operands(line: &str) -> Vec<&str> {
    let text = line.split_once(" = ").map_or(line, |(_, text)| text);
    let words = text.split(|next: char| !(next.is_ascii_alphanumeric() || next == '%'));
    words.filter(|word| word.starts_with('%') && !word.starts_with("%b") && *word != "%entry").collect()
}

/// The program without the instructions in `range`. Their results become `replacement`.
fn without(lines: &[String], range: std::ops::Range<usize>, replacement: &str) -> Vec<String> {
    let (removed, kept): (Vec<_>, Vec<_>) =
        lines.iter().enumerate().partition(|(at, line)| range.contains(at) && is_removable(line));
    let mut kept: Vec<String> = kept.into_iter().map(|(_, line)| line.clone()).collect();
    for (name, _) in removed.iter().filter_map(|(_, line)| line.trim_start().split_once(" = ")) {
        substitute(&mut kept, name, replacement);
    }
    kept
}

/// The program without the globals and functions that nothing else names.
fn without_unused_globals(mut lines: Vec<String>) -> Vec<String> {
    for at in (0..lines.len()).rev() {
        let Some(start) = lines[at].find('@').filter(|_| !lines[at].starts_with(' ')) else { continue };
        let name = lines[at][start..].split([' ', '(']).next().unwrap_or_default();
        let length = if lines[at].starts_with("define") {
            lines[at..].iter().position(|line| line == "}").unwrap_or(0)
        } else {
            0
        };
        let mut others = lines[..at].iter().chain(&lines[at + length + 1..]);
        if name != "@main" && others.all(|line| occurrences(line, name).next().is_none()) {
            lines.drain(at..=at + length);
        }
    }
    lines
}

/// A smaller program for which `still_fails` holds.
pub fn reduce(text: &str, mut still_fails: impl FnMut(&str) -> bool) -> String {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let mut attempt = |lines: &mut Vec<String>, candidate: Vec<String>| {
        let is_better = candidate.len() < lines.len() && still_fails(&candidate.join("\n"));
        if is_better {
            *lines = candidate;
        }
        is_better
    };
    loop {
        let before = lines.len();
        for run in [64, 16, 4, 1] {
            for start in (0..lines.len()).step_by(run).rev() {
                let line = lines.get(start).filter(|_| run == 1).cloned().unwrap_or_default();
                let mut replacements =
                    ["zeroinitializer"].into_iter().chain(operands(&line)).chain((run == 1).then_some("1"));
                replacements.any(|replacement| {
                    let candidate = without(&lines, start..start + run, replacement);
                    attempt(&mut lines, candidate)
                });
            }
            let candidate = without_unused_globals(lines.clone());
            attempt(&mut lines, candidate);
        }
        if lines.len() == before {
            return lines.join("\n") + "\n";
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_only_what_the_failure_needs() {
        let text = "@g = global i32 0\ndefine i32 @main() {\n  %v1 = load i32, ptr @g\n  %v12 = mul i32 %v1, 3\n  %v2 = add i32 %v12, 1\n  ret i32 %v2\n}";
        let reduced = reduce(text, |text| text.contains("mul") && text.contains("ret i32 %"));
        assert_eq!(reduced, "define i32 @main() {\n  %v12 = mul i32 zeroinitializer, 3\n  ret i32 %v12\n}\n");
    }
}
