//! Random types, and constants that lean towards the values at which code goes wrong.

use std::fmt;
use std::rc::Rc;

use super::Generator;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ty {
    Int(u32),
    Float(u32),
    Vector(u32, Rc<Ty>),
    Array(u32, Rc<Ty>),
    Struct { fields: Rc<[Ty]>, packed: bool },
}

pub const BOOL: Ty = Ty::Int(1);
pub const WORD: Ty = Ty::Int(32);

impl Ty {
    pub fn lane(&self) -> &Ty {
        if let Self::Vector(_, lane) = self { lane } else { self }
    }

    pub fn lanes(&self) -> u32 {
        if let Self::Vector(lanes, _) = self { *lanes } else { 1 }
    }

    /// The same shape with another kind of lane.
    pub fn with_lane(&self, lane: Ty) -> Ty {
        if let Self::Vector(lanes, _) = self { Self::Vector(*lanes, lane.into()) } else { lane }
    }

    /// The width of a lane, and zero for an aggregate.
    pub fn width(&self) -> u32 {
        if let Self::Int(bits) | Self::Float(bits) = self.lane() { *bits } else { 0 }
    }

    pub fn bits(&self) -> u32 {
        self.lanes() * self.width()
    }

    pub fn is_int(&self) -> bool {
        matches!(self.lane(), Self::Int(_))
    }

    pub fn is_float(&self) -> bool {
        matches!(self.lane(), Self::Float(_))
    }

    /// The fields or elements of an aggregate.
    pub fn members(&self) -> Option<Vec<Ty>> {
        match self {
            Self::Array(length, element) => Some(vec![(**element).clone(); *length as usize]),
            Self::Struct { fields, .. } => Some(fields.to_vec()),
            _ => None,
        }
    }

    /// How it is written in the name of an intrinsic.
    pub fn suffix(&self) -> String {
        match self {
            Self::Vector(lanes, lane) => format!("v{lanes}{}", lane.suffix()),
            Self::Float(bits) => format!("f{bits}"),
            _ => self.to_string(),
        }
    }

    /// Encloses the elements of a type or a constant in the brackets of this type.
    fn bracketed(&self, inside: impl fmt::Display) -> String {
        match self {
            Self::Vector(..) => format!("<{inside}>"),
            Self::Array(..) => format!("[{inside}]"),
            Self::Struct { packed: true, .. } => format!("<{{ {inside} }}>"),
            _ => format!("{{ {inside} }}"),
        }
    }

    /// A constant with `lane` in every lane.
    pub fn splat(&self, lane: impl fmt::Display) -> String {
        if let Self::Vector(_, ty) = self { format!("splat ({ty} {lane})") } else { lane.to_string() }
    }
}

impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Float(16) => f.write_str("half"),
            Self::Float(32) => f.write_str("float"),
            Self::Float(_) => f.write_str("double"),
            Self::Vector(count, element) | Self::Array(count, element) => {
                f.write_str(&self.bracketed(format!("{count} x {element}")))
            }
            Self::Struct { fields, .. } => f.write_str(&self.bracketed(joined(fields.iter()))),
        }
    }
}

pub fn joined<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// `number` as a literal of a width: wrapped, and read as signed.
pub fn literal(number: i64, bits: u32) -> i64 {
    let unused = 64u32.saturating_sub(bits);
    number << unused >> unused
}

impl Generator {
    /// A program keeps to a few types, so that its values meet. Half use only the integers of C.
    pub(super) fn choose_palette(&mut self) {
        self.palette = vec![WORD, WORD];
        let is_plain = self.chance(45);
        for _ in 0..self.random.u32(1..5) {
            let ty = if is_plain { Ty::Int(self.pick(&[8, 8, 16, 16, 32, 64, 1])) } else { self.new_type(0) };
            self.palette.push(ty);
        }
    }

    fn new_scalar(&mut self) -> Ty {
        match self.random.u32(..20) {
            0..7 => Ty::Int(self.pick(&[1, 8, 8, 16, 16, 32, 64, 64])),
            7..11 => Ty::Int(self.random.u32(2..64)),
            11..14 => Ty::Int(self.pick(&[24, 31, 33, 48, 63, 65, 72, 96, 127, 128, 128, 129])),
            14 => Ty::Int(self.random.u32(65..260)),
            _ => Ty::Float(self.pick(&[16, 32, 32, 64, 64])),
        }
    }

    fn new_type(&mut self, depth: u32) -> Ty {
        match self.random.u32(..if depth < 2 { 20 } else { 14 }) {
            0..9 => self.new_scalar(),
            9..11 => self.pick(&[Ty::Vector(4, Ty::Int(8).into()), Ty::Vector(2, Ty::Int(16).into())]),
            11..14 => {
                let lane = self.new_scalar();
                let lanes = if lane.bits() <= 16 {
                    self.pick(&[1, 2, 3, 4, 5, 7, 8, 16])
                } else {
                    self.random.u32(1..5)
                };
                Ty::Vector(lanes.min(300 / lane.bits()), lane.into())
            }
            14 => Ty::Array(self.random.u32(..5), self.new_type(depth + 1).into()),
            _ => {
                let field = |this: &mut Self| {
                    if this.chance(50) {
                        Ty::Int(this.pick(&[8, 8, 16, 32]))
                    } else {
                        this.new_type(depth + 1)
                    }
                };
                Ty::Struct {
                    fields: (0..self.random.u32(..6)).map(|_| field(self)).collect(),
                    packed: self.chance(20),
                }
            }
        }
    }

    pub(super) fn some_type(&mut self) -> Ty {
        self.palette[self.random.usize(..self.palette.len())].clone()
    }

    /// A type of the program that passes `test`, if one turns up.
    pub(super) fn type_where(&mut self, test: impl Fn(&Ty) -> bool) -> Option<Ty> {
        (0..6).map(|_| self.some_type()).find(test)
    }

    pub(super) fn scalar_int_type(&mut self) -> Ty {
        self.type_where(|ty| matches!(ty, Ty::Int(_))).unwrap_or(WORD)
    }

    pub(super) fn constant(&mut self, ty: &Ty) -> String {
        let members = match ty {
            Ty::Int(bits) => return self.integer(*bits),
            Ty::Float(bits) => return self.float(*bits),
            _ if self.chance(10) => return "zeroinitializer".into(),
            Ty::Vector(_, lane) if self.chance(50) => return ty.splat(self.constant(lane)),
            Ty::Vector(lanes, lane) => vec![(**lane).clone(); *lanes as usize],
            _ => ty.members().unwrap_or_default(),
        };
        ty.bracketed(joined(members.iter().map(|member| format!("{member} {}", self.constant(member)))))
    }

    fn integer(&mut self, bits: u32) -> String {
        if bits > 64 && self.chance(60) {
            let mut words = (0..bits.div_ceil(32)).map(|index| {
                let any = self.random.u32(..);
                self.pick(&[0, u32::MAX, 1 << 31, 1, any, any])
                    >> if index == 0 { bits.next_multiple_of(32) - bits } else { 0 }
            });
            return (&mut words).fold("u0x".into(), |text: String, word| text + &format!("{word:08X}"));
        }
        let power = 1i64 << self.random.u32(..bits.min(64));
        let number = match self.random.u32(..14) {
            0..3 => self.random.i64(-2..5),
            3 | 4 => self.random.i64(-130..260),
            5 => power,
            6 => power.wrapping_sub(1),
            7 => power.wrapping_neg(),
            8 => (1i64 << (bits.min(64) - 1)).wrapping_add(self.random.i64(-1..2)),
            9 => power.wrapping_sub(1) << self.random.u32(..bits.min(64)),
            10 => self.pick(&[
                127, 128, 255, 256, 32767, 32768, 65535, 65536, -128, -129, -32768, -32769, 0xff00, 0xff00ff,
            ]),
            11 => self.random.i64(..) >> self.random.u32(..64),
            _ => self.random.i64(..),
        };
        literal(number, bits).to_string()
    }

    fn float(&mut self, bits: u32) -> String {
        if bits == 16 {
            let any = self.random.u16(..0x7c00);
            return format!(
                "0xH{:04X}",
                self.pick(&[0, 1, 0x3c00, 0x3e00, 0x7bff, 0x7c00, 0x7e00, any, any, any])
                    | self.random.u16(..2) << 15
            );
        }
        let magnitude = match self.random.u32(..6) {
            0 => {
                self.pick(&[0.0, 1.0, 0.5, f64::INFINITY, f64::NAN, 1e-310, 1e-40, f64::MAX, f32::MAX.into()])
            }
            1 => {
                2f64.powi(self.pick(&[7, 8, 15, 16, 23, 24, 31, 32, 53, 63, 64]))
                    + f64::from(self.random.i32(-1..2))
            }
            2 | 3 => f64::from(self.random.u32(..200)) / 4.0,
            _ => self.random.f64() * 2f64.powi(self.random.i32(-40..70)),
        };
        let rounded = if bits == 32 { f64::from(magnitude as f32) } else { magnitude };
        format!("0x{:016X}", rounded.to_bits() | self.random.u64(..2) << 63)
    }
}
