//! Fuzzes one reader for a given time, and saves each new finding.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use clap::Parser;
use tilec_fuzz::{Corpus, Format, try_case};

/// Feeds damaged input to a reader. Exits with status 1 if it panics or hangs.
#[derive(Parser)]
struct Arguments {
    format: Format,
    /// How long to go on
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// The number of the first case
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// The seconds after which a case counts as a hang
    #[arg(long, default_value_t = 20)]
    patience: u64,
    /// Where findings go. `current.*` there is the case that was running, should the process die
    #[arg(long, default_value = "target/fuzz")]
    findings: PathBuf,
}

fn main() -> io::Result<ExitCode> {
    let Arguments { format, seconds, first, patience, findings } = Arguments::parse();
    fs::create_dir_all(&findings)?;
    let path = |name: &str| findings.join(name).with_extension(format.extension());
    let corpus = Corpus::new(format);

    // A worker runs the cases, so that this thread can give up on one.
    let ((send_case, cases), (send_outcome, outcomes)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
    thread::spawn(move || cases.iter().try_for_each(|case| send_outcome.send(try_case(format, &case))));

    let (start, mut number, mut accepted) = (Instant::now(), first, 0);
    let mut places = HashSet::new();
    while start.elapsed().as_secs() < seconds {
        let case = corpus.case(number);
        fs::write(path("current"), &case)?;
        send_case.send(case).map_err(io::Error::other)?;
        let outcome = outcomes.recv_timeout(Duration::from_secs(patience));
        let is_stuck = outcome == Err(RecvTimeoutError::Timeout);
        match outcome.unwrap_or_else(|_| Err(format!("no answer in {patience} seconds"))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(message) if places.insert(kind_of(&message)) => {
                let saved = path(&number.to_string());
                fs::rename(path("current"), &saved)?;
                println!("{}: {message}", saved.display());
            }
            Err(_) => {}
        }
        number += 1;
        if is_stuck {
            break;
        }
    }
    println!("{} cases, {accepted} accepted, {} findings", number - first, places.len());
    Ok(if places.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// What findings with one cause have in common: the place of the panic, and the words of its message.
fn kind_of(message: &str) -> String {
    let (place, rest) = message.split_once('\n').unwrap_or((message, ""));
    let words = rest.split_whitespace().filter(|word| word.chars().all(char::is_alphabetic));
    words.take(12).fold(place.to_owned(), |kind, word| kind + word)
}
