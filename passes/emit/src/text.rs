//! Appends text to a byte buffer, since formatting is slow.

/// Something that can be appended to assembly.
pub trait Text {
    /// Appends it.
    fn put(&self, out: &mut Vec<u8>);
}

/// Appends each piece of [`Text`] to a buffer.
#[macro_export]
macro_rules! put {
    ($out:expr, $($piece:expr),+ $(,)?) => {{ $($piece.put($out);)+ }};
}

impl Text for [u8] {
    #[inline]
    fn put(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self);
    }
}

impl Text for str {
    #[inline]
    fn put(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.as_bytes());
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Text for $number {
            #[inline]
            fn put(&self, out: &mut Vec<u8>) {
                match u8::try_from(*self) {
                    // Most immediates are this small, and need no call.
                    Ok(small @ 0..10) => out.push(b'0' + small),
                    Ok(small @ 10..100) => out.extend_from_slice(&[b'0' + small / 10, b'0' + small % 10]),
                    _ => itoa::Buffer::new().format(*self).put(out),
                }
            }
        }
    )*};
}
numbers!(u8, u16, i32, u32, i64, u64);

/// Text that a closure appends.
pub(crate) struct Lazy<F: Fn(&mut Vec<u8>)>(pub F);

impl<F: Fn(&mut Vec<u8>)> Text for Lazy<F> {
    #[inline]
    fn put(&self, out: &mut Vec<u8>) {
        self.0(out);
    }
}

/// Text of at most 24 bytes. Copying them all and cutting back is quicker than a call of `memcpy`.
#[derive(Clone, Copy)]
pub(crate) struct Short([u8; 24], usize);

impl Short {
    /// None if the parts are too long together.
    pub fn new(parts: &[&str]) -> Option<Self> {
        let mut this = Self([0; 24], 0);
        for part in parts {
            this.0.get_mut(this.1..this.1 + part.len())?.copy_from_slice(part.as_bytes());
            this.1 += part.len();
        }
        Some(this)
    }
}

impl Text for Short {
    #[inline]
    fn put(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.1;
        out.extend_from_slice(&self.0);
        out.truncate(end);
    }
}

/// A number added to an address.
pub(crate) struct Addend(pub i64);

impl Text for Addend {
    fn put(&self, out: &mut Vec<u8>) {
        if self.0 != 0 {
            put!(out, if self.0 > 0 { "+" } else { "" }, self.0);
        }
    }
}

/// Bytes as a string literal.
pub(crate) struct Quoted<'a>(pub &'a [u8]);

impl Text for Quoted<'_> {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(b'"');
        for &byte in self.0 {
            match byte {
                b'"' | b'\\' => out.extend([b'\\', byte]),
                b' '..=b'~' => out.push(byte),
                _ => out.extend([b'\\', b'0' + (byte >> 6), b'0' + (byte >> 3 & 7), b'0' + (byte & 7)]),
            }
        }
        out.push(b'"');
    }
}
