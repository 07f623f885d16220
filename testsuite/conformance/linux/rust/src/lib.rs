//! What `std` and `extern "C"` need of the target.
//!
//! ```
//! assert_eq!(size_of::<usize>(), 4);
//! ```
#![cfg(any(test, doc))]

use std::ffi::c_char;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant, UNIX_EPOCH};
use std::{fs, panic, thread};

#[repr(C)]
struct Bytes(c_char, c_char, c_char);
#[repr(C)]
#[derive(Debug, PartialEq)]
struct Pair(i32, f64);
#[repr(C)]
struct Large([i32; 12]);

unsafe extern "C" {
    safe fn mix(bytes: Bytes, pair: Pair, large: Large, last: i8) -> Pair;
    safe fn call_back(function: extern "C" fn(i32, Pair, Bytes) -> Large) -> Large;
    safe static LAYOUT: [usize; 4];
}

#[test]
fn passes_structs_to_and_from_c() {
    assert_eq!(mix(Bytes(1, 0, 2), Pair(3, 1.5), Large([4; 12]), -2), Pair(4321, -3.0));
    extern "C" fn digits(first: i32, pair: Pair, bytes: Bytes) -> Large {
        Large([first, pair.0, pair.1 as i32, bytes.0.into(), bytes.1.into(), bytes.2.into(), 0, 0, 0, 0, 0, 7])
    }
    assert_eq!(call_back(digits).0, [1, 2, 3, 4, 5, -6, 0, 0, 0, 0, 0, 7]);
}

#[test]
fn the_libc_crate_agrees_with_c() {
    let time = std::mem::offset_of!(libc::stat, st_mtime);
    assert_eq!(LAYOUT, [size_of::<libc::stat>(), time, size_of::<libc::timeval>(), libc::MAP_NORESERVE as usize]);
}

#[test]
fn uses_files() {
    let time = UNIX_EPOCH + Duration::new(1_000_000_000, 5000);
    fs::write("file.txt", "text").unwrap();
    fs::File::open("file.txt").unwrap().set_modified(time).unwrap();
    assert_eq!(fs::metadata("file.txt").unwrap().modified().unwrap(), time);
    assert!(fs::read_dir(".").unwrap().any(|entry| entry.unwrap().file_name() == "file.txt"));
    assert_eq!(fs::read_to_string("file.txt").unwrap(), "text");
    fs::remove_file("file.txt").unwrap();
    assert!(fs::read("/etc/passwd").is_err());
}

#[test]
fn threads_share_and_time_out() {
    let total = AtomicU64::new(0);
    thread::scope(|scope| (0..8).for_each(|_| drop(scope.spawn(|| total.fetch_add(1 << 31, Ordering::SeqCst)))));
    assert_eq!(total.into_inner(), 1 << 34);
    let (start, (_sender, receiver)) = (Instant::now(), mpsc::channel::<()>());
    assert!(receiver.recv_timeout(Duration::from_millis(1500)).is_err());
    assert!((1500..1600).contains(&start.elapsed().as_millis()));
}

#[test]
fn panics_unwind() {
    let shared = Arc::new(());
    let held = shared.clone();
    let caught = panic::catch_unwind(move || {
        let _dropped = held;
        panic::panic_any(7_u128)
    });
    assert_eq!((caught.unwrap_err().downcast_ref(), Arc::strong_count(&shared)), (Some(&7_u128), 1));
}
