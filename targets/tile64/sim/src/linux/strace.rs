//! Lists system calls as they return.
//!
//! A call's parameters are described by letters: `d` a signed number, `u` an unsigned one, `x` hexadecimal,
//! `o` octal, `l` 64 bits in two registers, `a` a directory's descriptor, `s` a string, `b` bytes whose
//! number follows, and `-` a register that is skipped.

use super::paths::CURRENT_DIRECTORY;
use super::thread::PendingCall;
use super::{calls, errno, pair};
use crate::machine::Machine;

const SHOWN_BYTES: usize = 32;
const LONGEST_STRING: usize = 4096;
const GIVE_ADDRESSES: [&str; 4] = ["brk", "mmap2", "mremap", "shmat"];

impl Machine {
    /// Describes the current call while its arguments are still in memory.
    pub(super) fn list_call(&mut self) {
        let (number, arguments) = (self.call().number, self.call().arguments);
        let known = calls::find(number);
        let mut words = arguments.into_iter().peekable();
        let mut texts = Vec::new();
        for letter in known.as_ref().map_or("xxxxxx", |known| known.parameters).chars() {
            let word = words.next().unwrap_or(0);
            let text = match letter {
                '-' => continue,
                'a' if word == CURRENT_DIRECTORY => Some("AT_FDCWD".to_owned()),
                'a' | 'd' => Some((word as i32).to_string()),
                'u' => Some(word.to_string()),
                'o' => Some(format!("0{word:o}")),
                'l' => words.next().map(|high| (pair(word, high) as i64).to_string()),
                's' => self
                    .read_string(word, LONGEST_STRING)
                    .ok()
                    .map(|text| format!("\"{}\"", text.escape_ascii())),
                'b' => self.quote(word, words.peek().map_or(0, |&length| length as usize)),
                _ => None,
            };
            texts.push(text.unwrap_or_else(|| if word == 0 { "0".to_owned() } else { format!("{word:#x}") }));
        }
        let name = known.map_or_else(|| format!("syscall_{}", number as i32), |known| known.name.to_owned());
        self.call().text = format!("{name}({})", texts.join(", "));
    }

    fn quote(&mut self, address: u32, length: usize) -> Option<String> {
        let mut bytes = vec![0; length.min(SHOWN_BYTES)];
        self.user().read(address, &mut bytes).ok()?;
        Some(format!("\"{}\"{}", bytes.escape_ascii(), if length > SHOWN_BYTES { "..." } else { "" }))
    }

    pub(super) fn list_result(&mut self, call: &PendingCall, result: Option<Result<u32, u32>>) {
        let result = match result {
            None => "?".to_owned(),
            Some(Ok(value)) if calls::is_one_of(call.number, &GIVE_ADDRESSES) => format!("{value:#x}"),
            Some(Ok(value)) => value.to_string(),
            Some(Err(error)) => {
                format!("-1 {}", errno::name_of(error).map_or(error.to_string(), str::to_owned))
            }
        };
        self.log(format!("{} {} = {result}\n", self.current, call.text).as_bytes());
    }

    /// Ends the current call without a result.
    pub(super) fn leave_call(&mut self) {
        if let Some(call) = self.thread_mut().call.take().filter(|_| self.options.list_system_calls) {
            self.list_result(&call, None);
        }
    }
}
