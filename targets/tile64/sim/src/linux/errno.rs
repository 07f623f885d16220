//! The ways in which a system call gives no value. Tile numbers its errors as the host's Linux does.

use std::io;

use rustix::io::Errno;

use super::thread::Wait;
use crate::trap::Fault;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Failure {
    Error(Errno),
    Wait(Wait),
    /// The call has ended the thread, or set all of its registers.
    NoReturn,
}

macro_rules! errors {
    ($($name:ident $value:ident,)*) => {
        $(#[allow(dead_code, reason = "only the host gives some")]
        pub(super) const $name: Failure = Failure::Error(Errno::$value);)*

        pub(super) fn name_of(number: u32) -> Option<&'static str> {
            let names = [$((Errno::$value, stringify!($name))),*];
            names.into_iter().find(|(error, _)| error.raw_os_error() as u32 == number).map(|(_, name)| name)
        }
    };
}

errors! {
    EPERM PERM, ENOENT NOENT, ESRCH SRCH, EINTR INTR, EIO IO, ENXIO NXIO, E2BIG TOOBIG, ENOEXEC NOEXEC,
    EBADF BADF, ECHILD CHILD, EAGAIN AGAIN, ENOMEM NOMEM, EACCES ACCESS, EFAULT FAULT, EBUSY BUSY, EEXIST EXIST,
    EXDEV XDEV, ENODEV NODEV, ENOTDIR NOTDIR, EISDIR ISDIR, EINVAL INVAL, ENFILE NFILE, EMFILE MFILE,
    ENOTTY NOTTY, EFBIG FBIG, ENOSPC NOSPC, ESPIPE SPIPE, EROFS ROFS, EPIPE PIPE, ERANGE RANGE, EDEADLK DEADLK,
    ENAMETOOLONG NAMETOOLONG, ENOLCK NOLCK, ENOSYS NOSYS, ENOTEMPTY NOTEMPTY, ELOOP LOOP, EOVERFLOW OVERFLOW,
    ENOTSOCK NOTSOCK, EMSGSIZE MSGSIZE, EOPNOTSUPP OPNOTSUPP, EAFNOSUPPORT AFNOSUPPORT, ETIMEDOUT TIMEDOUT,
}

impl From<Errno> for Failure {
    fn from(error: Errno) -> Self {
        Self::Error(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        // `cap-std` gives no number to the error of a path that leads outside.
        let unnumbered = if error.kind() == io::ErrorKind::PermissionDenied { EACCES } else { EIO };
        Errno::from_io_error(&error).map_or(unnumbered, Self::Error)
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        if matches!(fault, Fault::OutOfMemory(_)) { ENOMEM } else { EFAULT }
    }
}

/// Fails with `failure` unless `condition` holds.
pub(super) fn require(condition: bool, failure: Failure) -> Result<(), Failure> {
    if condition { Ok(()) } else { Err(failure) }
}
