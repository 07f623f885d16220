//! The part of FileCheck that the tests use. What it does not know it refuses, and never ignores.

mod directive;
mod matcher;
mod pattern;

use std::io::Read;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

#[derive(Clone, Default, Parser)]
#[command(name = "FileCheck")]
struct Options {
    check_file: PathBuf,
    #[arg(long, alias = "check-prefix", value_delimiter = ',')]
    check_prefixes: Vec<String>,
    #[arg(long)]
    implicit_check_not: Vec<String>,
    #[arg(long)]
    input_file: Option<PathBuf>,
    #[arg(long)]
    match_full_lines: bool,
    #[arg(long)]
    strict_whitespace: bool,
    #[arg(long)]
    allow_empty: bool,
    #[arg(long)]
    allow_unused_prefixes: bool,
    #[arg(short = 'D')]
    definitions: Vec<String>,
}

pub(crate) fn main() -> ExitCode {
    let has_one_dash =
        |word: &str| word.starts_with('-') && word[1..].starts_with(|first: char| first.is_ascii_lowercase());
    let options = Options::parse_from(
        std::env::args().map(|word| if has_one_dash(&word) { format!("-{word}") } else { word }),
    );
    let (checks, input) = match read(&options) {
        Ok(texts) => texts,
        Err(error) => {
            eprintln!("FileCheck: {error}");
            return ExitCode::from(2);
        }
    };
    let Err(message) = check(&options, &checks, &input) else { return ExitCode::SUCCESS };
    eprintln!("{}:{message}", options.check_file.display());
    ExitCode::FAILURE
}

fn read(options: &Options) -> std::io::Result<(String, String)> {
    let mut input = Vec::new();
    match &options.input_file {
        Some(path) => input = std::fs::read(path)?,
        None => drop(std::io::stdin().read_to_end(&mut input)?),
    }
    Ok((
        String::from_utf8_lossy(&std::fs::read(&options.check_file)?).into(),
        String::from_utf8_lossy(&input).into(),
    ))
}

fn check(options: &Options, checks: &str, input: &str) -> Result<(), String> {
    let canonical = |text: &str| {
        let mut result = String::with_capacity(text.len());
        for character in text.replace("\r\n", "\n").chars() {
            match character {
                ' ' | '\t' if !options.strict_whitespace => {
                    result.extend((!result.ends_with(' ')).then_some(' '))
                }
                _ => result.push(character),
            }
        }
        result
    };
    if input.is_empty() && !options.allow_empty {
        return Err(" the input is empty".to_owned());
    }
    let directives = directive::parse(options, &canonical(checks))?;
    matcher::run(options, &directives, &canonical(input))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks that the first input passes and that its near miss does not.
    #[track_caller]
    fn separates(flags: &str, checks: &str, good: &str, bad: &str) {
        let options = Options::parse_from(["FileCheck", "file"].into_iter().chain(flags.split_whitespace()));
        assert_eq!(check(&options, checks, good), Ok(()));
        assert!(check(&options, checks, bad).is_err());
    }

    #[test]
    fn each_directive_refuses_its_near_miss() {
        separates("", "CHECK: a\nCHECK: b", "a\nx\nb", "b\na");
        separates("", "CHECK: a\nCHECK-NEXT: b", "a\nb", "a\n\nb");
        separates("", "CHECK: a\nCHECK-SAME: b", "a b", "a\nb");
        separates("", "CHECK: a\nCHECK-EMPTY:\nCHECK-NEXT: b", "a\n\nb", "a\nx\nb");
        separates("", "CHECK: a\nCHECK-NOT: x\nCHECK: b", "x a b x", "a x b");
        separates("", "CHECK: a\nCHECK-NOT: x", "x a", "a x");
        separates("", "CHECK-COUNT-3: a", "a a a", "a a");
        separates("", "CHECK-DAG: a\nCHECK-DAG: b\nCHECK: c", "b a c", "b c a");
        separates("", "CHECK-DAG: a\nCHECK-DAG: a", "a a", "a");
        separates("", "CHECK-DAG: a\nCHECK-NOT: x\nCHECK-DAG: b", "a b x", "a x b");
        separates("", "CHECK-LABEL: f:\nCHECK: a\nCHECK-LABEL: g:", "f: a g:", "f: g: a g:");
        separates("", "CHECK{LITERAL}: [[a]]", "[[a]]", "a");
    }

    #[test]
    fn patterns_bind_and_use_variables() {
        separates("", "CHECK: r{{[0-9]+$}}", "r12\nx", "r12x");
        separates("", "CHECK: a{{[^x]*}}b", "a--b", "a-\n-b");
        separates("", "CHECK: [[R:r[0-9]]] = \nCHECK: use [[R]]", "r1 = \nuse r1", "r1 = \nuse r2");
        separates("", "CHECK: add [[R:(r)[0-9]]], [[R]]", "add r1, r1", "add r1, r2");
        separates("", "\nCHECK: :[[@LINE+1]]:[[#@LINE-1]]:", ":3:1:", ":2:1:");
        separates("", "CHECK: [[#N:]] then\nCHECK: [[#N+4]]", "8 then 12", "8 then 13");
        separates("-DX=b", "CHECK: a[[X]]", "ab", "ac");
    }

    #[test]
    fn options_narrow_what_passes() {
        separates("--check-prefixes=A,B", "A: a\nXB: x\nB: b\nCOM: B: y", "a b", "a");
        separates("--implicit-check-not=x", "CHECK: a x", "a x", "x a x");
        separates("--match-full-lines", "CHECK: a b", " a  b\n", "a b c\n");
        separates("--strict-whitespace", "CHECK: a b", "a b", "a  b");
    }

    #[test]
    fn a_check_that_could_not_fail_is_refused() {
        for checks in
            ["nothing", "CHECK:", "CHECK-NEXT: a", "CHECK: [[UNDEFINED]]", "CHECK: a\nCHECK-DAG-NOT: a"]
        {
            assert!(check(&Options::default(), checks, "a").is_err(), "{checks}");
        }
    }
}
