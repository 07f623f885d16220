//! Loading programs, and the address spaces that run them.

use std::ffi::OsString;
use std::io::Read;
use std::ops::Range;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use rustix::fs::OFlags;

use super::errno::{E2BIG, EACCES, ELOOP, ENAMETOOLONG, ENOEXEC, ENOMEM, Failure, require};
use super::identity::{GROUP, Identity, USER};
use super::paths::{CURRENT_DIRECTORY, PATH_LIMIT};
use super::process::Process;
use super::sandbox::{Place, Special};
use super::signal::{Action, IGNORE};
use super::thread::Thread;
use super::time::{SECOND, TICK};
use super::{Arguments, Reply, descriptors};
use crate::cpu::calls::{CallGraph, CallStack};
use crate::cpu::code_cache::CodeCache;
use crate::cpu::translate::Dialect;
use crate::cpu::{Core, SP};
use crate::executable::{Executable, LoadError};
use crate::machine::Machine;
use crate::memory::{AddressSpace, PAGE_BITS, PAGE_SIZE, Page, Protection, USER_END};
use crate::profile::Counts;
use crate::trap::Access;

const STACK_START: u32 = USER_END - (64 << 20);
/// Leaves a gap under the stack, so that an overflow by a large frame still traps.
pub(super) const MAPPINGS_END: u32 = 0xb000_0000;
pub(super) const HEAP_END: u32 = 0x8000_0000;
const ARGUMENT_BYTES_LIMIT: usize = 2 << 20;
/// The size of all the different executables of a run together.
const PROGRAM_BYTES_LIMIT: usize = 1 << 30;
const INTERPRETER_LIMIT: usize = 4;
const LONG_ARGUMENTS: LoadError = LoadError("the arguments are too long");
const NO_MEMORY: LoadError = LoadError("the program does not fit in memory");

// The keys of the auxiliary vector.
const AT_PHDR: u32 = 3;
const AT_PHENT: u32 = 4;
const AT_PHNUM: u32 = 5;
const AT_PAGESZ: u32 = 6;
const AT_ENTRY: u32 = 9;
const AT_UID: u32 = 11;
const AT_EUID: u32 = 12;
const AT_GID: u32 = 13;
const AT_EGID: u32 = 14;
const AT_CLKTCK: u32 = 17;
const AT_SECURE: u32 = 23;
const AT_RANDOM: u32 = 25;
const AT_EXECFN: u32 = 31;

type Strings = Vec<Vec<u8>>;

/// An executable, and what it has cost in the processes that have left it.
pub(crate) struct Program {
    pub executable: Rc<Executable>,
    /// The last component of its path.
    pub name: String,
    /// By tile, and then by bundle.
    counts: FxHashMap<usize, FxHashMap<u32, Counts>>,
    pub graph: CallGraph,
}

impl Program {
    pub fn new(executable: Rc<Executable>) -> Self {
        Self { executable, name: String::new(), counts: FxHashMap::default(), graph: CallGraph::default() }
    }
}

/// Memory and its translated code, which the threads of a process share.
pub(crate) struct Space {
    pub addresses: AddressSpace,
    pub code: CodeCache,
    pub program: usize,
    pub heap: Range<u32>,
    /// How many threads run in it.
    pub users: u32,
}

impl Machine {
    pub(crate) fn start_first_process(&mut self) -> Result<(), LoadError> {
        let (arguments, environment) = (self.options.arguments.clone(), self.options.environment.clone());
        let (space, core) = self.load(0, &arguments, &environment, Identity::of_host())?;
        let id = self.threads.fresh_id(|_| false);
        let (streams, directory) =
            (descriptors::standard_streams(&self.options.streams), self.kernel.sandbox.start.clone());
        self.processes.insert(id, Process::new(id, streams, directory, self.kernel.host_umask));
        (self.kernel.first_process, self.current) = (id, id);
        self.add_thread(id, Thread::new(core, id, space, self.all_tiles()));
        let path = PathBuf::from(OsString::from_vec(arguments.into_iter().next().unwrap_or_default()));
        self.name_program(path.canonicalize().unwrap_or(path));
        Ok(())
    }

    fn name_program(&mut self, path: PathBuf) {
        let name = path.file_name().unwrap_or_default();
        self.programs[self.spaces[self.threads[self.current].space].program].name =
            name.to_string_lossy().into_owned();
        self.thread_mut().name = name.as_encoded_bytes().to_vec();
        self.process_mut().program_path = path;
    }

    fn add_space(
        &mut self,
        addresses: AddressSpace,
        program: usize,
        heap: Range<u32>,
        is_restartable: bool,
    ) -> u32 {
        let code = CodeCache::new(Dialect { processor: self.processor, is_restartable }, self.tiles.len());
        self.spaces.add(Space { addresses, code, program, heap, users: 0 })
    }

    pub(super) fn fork_space(&mut self) -> u32 {
        let addresses = self.remap(|view| view.fork());
        let Space { program, heap, code, .. } = &self.spaces[self.thread().space];
        self.add_space(addresses, *program, heap.clone(), code.dialect.is_restartable)
    }

    pub(super) fn leave_space(&mut self, id: u32) {
        self.spaces[id].users -= 1;
        if self.spaces[id].users == 0 {
            self.remove_space(id);
        }
    }

    fn remove_space(&mut self, id: u32) {
        self.view_of(id).unmap(0..USER_END >> PAGE_BITS);
        let space = self.spaces.remove(id);
        for tile in 0..self.tiles.len() {
            for (address, counts) in space.code.counts(tile) {
                *self.programs[space.program].counts.entry(tile).or_default().entry(address).or_default() +=
                    counts;
            }
        }
    }

    /// What each bundle of a program has cost on a tile. An address may come more than once.
    pub(crate) fn bundle_counts(&self, program: usize, tile: usize) -> impl Iterator<Item = (u32, Counts)> {
        let running = self.spaces.iter().filter(move |(_, space)| space.program == program);
        let ended = self.programs[program].counts.get(&tile).into_iter().flatten();
        running
            .flat_map(move |(_, space)| space.code.counts(tile))
            .chain(ended.map(|(&address, &counts)| (address, counts)))
    }

    /// Makes a new space for a program, and the state in which it starts.
    fn load(
        &mut self,
        program: usize,
        arguments: &Strings,
        environment: &Strings,
        identities: [Identity; 2],
    ) -> Result<(u32, Core), LoadError> {
        let executable = Rc::clone(&self.programs[program].executable);
        let image_end = executable.segments.iter().map(|segment| segment.addresses.end).max().unwrap_or(0);
        if image_end > STACK_START {
            return Err(LoadError("a segment lies over the stack"));
        }
        let random = std::array::from_fn(|_| self.kernel.random.u8(..));
        let (stack_pointer, stack) =
            initial_stack(&executable, [arguments, environment], identities, random)?;
        let heap = image_end.next_multiple_of(PAGE_SIZE);
        let space = self.add_space(AddressSpace::new(), program, heap..heap, false);
        let mut memory = self.view_of(space);
        for segment in executable.segments.iter().filter(|segment| !segment.addresses.is_empty()) {
            for number in segment.addresses.start >> PAGE_BITS..segment.addresses.end.div_ceil(PAGE_SIZE) {
                // A page that two segments share allows what either does.
                let (old, new) = (
                    memory.space.page(number).map(|page| page.protection).unwrap_or_default(),
                    segment.protection,
                );
                let protection = Protection {
                    read: true,
                    write: old.write | new.write,
                    execute: old.execute | new.execute,
                };
                memory.map(number..number + 1, Page::new(protection));
            }
        }
        let protection = Protection { execute: executable.has_executable_stack, ..Protection::DATA };
        memory.map(STACK_START >> PAGE_BITS..USER_END >> PAGE_BITS, Page::new(protection));
        memory.space.has_lost_code = false;
        let contents = executable
            .segments
            .iter()
            .map(|segment| (segment.addresses.start, &executable.file[segment.contents.clone()]));
        if contents
            .chain([(stack_pointer, &stack[..])])
            .any(|(address, bytes)| memory.fill(Access::Load, address, bytes).is_err())
        {
            self.remove_space(space);
            return Err(NO_MEMORY);
        }
        let mut registers = [0; 256];
        registers[SP] = stack_pointer;
        Ok((space, Core::new(registers, executable.entry, CallStack::new(self.options.record_calls))))
    }

    /// Reads a list of strings, whose bytes are taken from `room`.
    fn read_strings(&mut self, mut list: u32, room: &mut usize) -> Reply<Strings> {
        let mut strings = Vec::new();
        while let Some([address @ 1..=u32::MAX]) = self.get(list)? {
            let string = self
                .read_string(address, *room)
                .map_err(|error| if error == ENAMETOOLONG { E2BIG } else { error })?;
            *room = room.checked_sub(string.len() + 5).ok_or(E2BIG)?;
            strings.push(string);
            list += 4;
        }
        Ok(strings)
    }

    /// The program that `path` names, and its real path. A script puts its interpreter before `arguments`.
    fn find_program(&mut self, mut path: Vec<u8>, arguments: &mut Strings) -> Reply<(usize, PathBuf)> {
        for _ in 0..=INTERPRETER_LIMIT {
            let entry = match self.locate(CURRENT_DIRECTORY, &path, true)? {
                Place::Special(Special::OwnProgram) => {
                    return Ok((
                        self.spaces[self.thread().space].program,
                        self.process().program_path.clone(),
                    ));
                }
                place => place.entry()?,
            };
            let (file, mut bytes) = (entry.open(OFlags::RDONLY, 0)?, Vec::new());
            let metadata = file.metadata()?;
            require(
                metadata.is_file() && std::os::unix::fs::MetadataExt::mode(&metadata) & 0o111 != 0,
                EACCES,
            )?;
            require(metadata.len() <= PROGRAM_BYTES_LIMIT as u64, ENOMEM)?;
            file.take(metadata.len()).read_to_end(&mut bytes)?;
            let Some(script) = bytes.strip_prefix(b"#!") else {
                return Ok((self.add_program(bytes)?, entry.path));
            };
            let line = script.split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii();
            let words = line.splitn(2, u8::is_ascii_whitespace).map(|word| word.trim_ascii().to_vec());
            arguments.splice(..arguments.len().min(1), words.chain([path]));
            path = Some(arguments[0].clone()).filter(|interpreter| !interpreter.is_empty()).ok_or(ENOEXEC)?;
        }
        Err(ELOOP)
    }

    fn add_program(&mut self, file: Vec<u8>) -> Reply<usize> {
        if let Some(known) = self.programs.iter().position(|program| program.executable.file == file) {
            return Ok(known);
        }
        let kept: usize = self.programs.iter().map(|program| program.executable.file.len()).sum();
        require(kept + file.len() <= PROGRAM_BYTES_LIMIT, ENOMEM)?;
        self.programs.push(Program::new(Rc::new(Executable::parse(file).map_err(|_| ENOEXEC)?)));
        Ok(self.programs.len() - 1)
    }

    pub(super) fn execve(&mut self, [path, arguments, environment, ..]: Arguments) -> Reply {
        let (path, mut room) = (self.read_string(path, PATH_LIMIT)?, ARGUMENT_BYTES_LIMIT);
        let (mut arguments, environment) =
            (self.read_strings(arguments, &mut room)?, self.read_strings(environment, &mut room)?);
        let (program, path) = self.find_program(path, &mut arguments)?;
        let (space, mut core) = self
            .load(program, &arguments, &environment, self.process().identities)
            .map_err(|error| match error {
                LONG_ARGUMENTS => E2BIG,
                NO_MEMORY => ENOMEM,
                _ => ENOEXEC,
            })?;
        self.leave_call();

        // The thread ends, and a new one takes the id of the process.
        let (id, old) = (self.thread().process, &mut self.threads[self.current]);
        core.resume(self.now);
        let mut thread = Thread::new(core, id, space, old.affinity);
        (thread.policy, thread.blocked, thread.pending) =
            (old.policy, old.blocked, std::mem::take(&mut old.pending));
        self.end_threads(&self.process().threads.clone());
        self.current = id;
        self.add_thread(id, thread);
        self.name_program(path);
        self.close_descriptors(id, |_, open| open.closes_on_exec);
        self.delete_timers(id, true);
        self.release_parent(id);
        let process = self.process_mut();
        process.actions = process
            .actions
            .map(|old| Action { handler: (old.handler == IGNORE).into(), ..Action::default() });
        process.knows_its_id = false;
        Err(Failure::NoReturn)
    }
}

/// The first stack pointer and what lies above it: argc, argv, the environment, the auxiliary vector, and
/// the bytes that those point to.
fn initial_stack(
    executable: &Executable,
    lists: [&Strings; 2],
    identities: [Identity; 2],
    random: [u8; 16],
) -> Result<(u32, Vec<u8>), LoadError> {
    let strings = || lists.into_iter().flatten();
    let byte_count = random.len() + strings().map(|string| string.len() + 1).sum::<usize>();
    if byte_count + 4 * strings().count() > ARGUMENT_BYTES_LIMIT {
        return Err(LONG_ARGUMENTS);
    }
    let (start, mut bytes, mut table) =
        (USER_END - byte_count as u32, random.to_vec(), vec![lists[0].len() as u32]);
    for list in lists {
        for string in list {
            table.push(start + bytes.len() as u32);
            bytes.extend(string.iter().chain(&[0]));
        }
        table.push(0);
    }
    let ((headers, header_count), user, group) = (executable.headers, identities[USER], identities[GROUP]);
    let auxiliary = [
        [AT_PHDR, headers],
        [AT_PHENT, 32],
        [AT_PHNUM, header_count],
        [AT_PAGESZ, PAGE_SIZE],
        [AT_ENTRY, executable.entry],
        [AT_UID, user.real],
        [AT_EUID, user.effective],
        [AT_GID, group.real],
        [AT_EGID, group.effective],
        [AT_CLKTCK, (SECOND / TICK) as u32],
        [AT_SECURE, 0],
        [AT_RANDOM, start],
        [AT_EXECFN, table[1]],
        [0, 0],
    ];
    table.extend(auxiliary.as_flattened());
    let stack_pointer = (start - 4 * table.len() as u32) & !63;
    let mut stack: Vec<u8> = table.into_iter().flat_map(u32::to_le_bytes).collect();
    stack.resize((start - stack_pointer) as usize, 0);
    stack.extend(bytes);
    Ok((stack_pointer, stack))
}
