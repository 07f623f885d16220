//! `ioctl`: the modes and the size of a terminal, and a few requests that any file takes.

use std::fs::File;
use std::io::IsTerminal;

use rustix::termios::{
    self, ControlModes, InputModes, LocalModes, OptionalActions, OutputModes, SpecialCodeIndex as Code,
};

use super::errno::{ENOTTY, require};
use super::file::{Kind, NON_BLOCKING};
use super::{Arguments, Reply};
use crate::machine::Machine;

const GET_MODES: u32 = 0x5401;
const SET_MODES: u32 = 0x5402;
const SET_MODES_AFTER_OUTPUT: u32 = 0x5403;
const SET_MODES_AND_FLUSH: u32 = 0x5404;
const GET_FOREGROUND: u32 = 0x540f;
const GET_SIZE: u32 = 0x5413;
const COUNT_UNREAD: u32 = 0x541b;
const SET_NON_BLOCKING: u32 = 0x5421;
const KEEP_ON_EXEC: u32 = 0x5450;
const CLOSE_ON_EXEC: u32 = 0x5451;

/// Where the control characters start in the kernel's `termios`, which ends with them.
const FIRST_CODE: usize = 17;
const MODES_BYTES: usize = 36;
#[rustfmt::skip]
const CODES: [Code; 17] = [
    Code::VINTR, Code::VQUIT, Code::VERASE, Code::VKILL, Code::VEOF, Code::VTIME, Code::VMIN, Code::VSWTC,
    Code::VSTART, Code::VSTOP, Code::VSUSP, Code::VEOL, Code::VREPRINT, Code::VDISCARD, Code::VWERASE,
    Code::VLNEXT, Code::VEOL2,
];

impl Machine {
    pub(super) fn ioctl(&mut self, [number, request, argument, ..]: Arguments) -> Reply {
        let file = self.file(number)?;
        match (request, &file.kind) {
            (KEEP_ON_EXEC | CLOSE_ON_EXEC, _) => {
                self.descriptor(number)?.closes_on_exec = request == CLOSE_ON_EXEC
            }
            (SET_NON_BLOCKING, _) => {
                let flag = if self.user().words(argument)? == [0] { 0 } else { NON_BLOCKING };
                file.flags.set(file.flags.get() & !NON_BLOCKING | flag);
            }
            (COUNT_UNREAD, Kind::Channel(channel)) => {
                return self.answer(argument, [channel.unread() as u32]);
            }
            (COUNT_UNREAD, Kind::Host(host)) => {
                return self.answer(argument, [rustix::io::ioctl_fionread(&host.file)? as u32]);
            }
            (_, Kind::Hardwall(rectangle)) => {
                return self.control_hardwall(&file, rectangle, request, argument);
            }
            _ => return self.control_terminal(&file.host(ENOTTY)?.file, request, argument),
        }
        Ok(0)
    }

    fn control_terminal(&mut self, terminal: &File, request: u32, argument: u32) -> Reply {
        require(terminal.is_terminal(), ENOTTY)?;
        let (mut modes, mut bytes) = (termios::tcgetattr(terminal)?, [0; MODES_BYTES]);
        match request {
            GET_MODES => {
                let flags = [
                    modes.input_modes.bits(),
                    modes.output_modes.bits(),
                    modes.control_modes.bits(),
                    modes.local_modes.bits(),
                ];
                bytes[..FIRST_CODE - 1].copy_from_slice(flags.map(u32::to_le_bytes).as_flattened());
                bytes[FIRST_CODE..]
                    .iter_mut()
                    .zip(CODES)
                    .for_each(|(byte, code)| *byte = modes.special_codes[code]);
                self.user().write(argument, &bytes)?;
            }
            SET_MODES | SET_MODES_AFTER_OUTPUT | SET_MODES_AND_FLUSH => {
                self.user().read(argument, &mut bytes)?;
                let [input, output, control, local] = self.user().words(argument)?;
                modes.input_modes = InputModes::from_bits_retain(input);
                modes.output_modes = OutputModes::from_bits_retain(output);
                modes.control_modes = ControlModes::from_bits_retain(control);
                modes.local_modes = LocalModes::from_bits_retain(local);
                bytes[FIRST_CODE..]
                    .iter()
                    .zip(CODES)
                    .for_each(|(&byte, code)| modes.special_codes[code] = byte);
                let when = [OptionalActions::Now, OptionalActions::Drain, OptionalActions::Flush];
                termios::tcsetattr(terminal, when[(request - SET_MODES) as usize], &modes)?;
            }
            GET_SIZE => {
                let size = termios::tcgetwinsize(terminal)?;
                let fields = [size.ws_row, size.ws_col, size.ws_xpixel, size.ws_ypixel];
                self.user().write(argument, fields.map(u16::to_le_bytes).as_flattened())?;
            }
            GET_FOREGROUND => return self.answer(argument, [self.process().group]),
            _ => return Err(ENOTTY),
        }
        Ok(0)
    }
}
