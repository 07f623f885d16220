//! Mends what clang does for SPARC and GCC does otherwise for Tile, where no option or header can.

pub mod classes;
pub mod spelling;
mod tokens;

/// The text of a string of IR, in which a backslash starts two hexadecimal digits.
pub fn unescape(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, after @ ..] = rest {
        let digits = after.get(..2).and_then(|digits| str::from_utf8(digits).ok());
        let (byte, used) = match digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) if *first == b'\\' => (byte, 2),
            _ => (*first, usize::from(rest.starts_with(br"\\"))),
        };
        bytes.push(byte);
        rest = &after[used..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
