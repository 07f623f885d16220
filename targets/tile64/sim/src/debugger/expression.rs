//! What `print` takes: names, numbers and `$registers`, with `.`, `->`, `[]`, `*`, `&` and parentheses.

use tile64_isa::Register;

use super::entries::DEPTH_LIMIT;
use super::types::{INTEGER, Type};
use super::value::{Frame, Place, Value};

type Outcome = Result<Value, String>;

const LENGTH_LIMIT: usize = 1000;

pub(super) fn number(text: &str) -> Option<u32> {
    text.strip_prefix("0x").map_or(text.parse(), |digits| u32::from_str_radix(digits, 16)).ok()
}

/// Takes `token` from the front of `text`, if it is there.
fn eat(text: &mut &str, token: &str) -> bool {
    text.trim_start().strip_prefix(token).map(|rest| *text = rest).is_some()
}

fn expect(text: &mut &str, token: &str) -> Result<(), String> {
    if eat(text, token) { Ok(()) } else { Err(format!("expected '{token}' before '{}'", text.trim())) }
}

fn word<'a>(text: &mut &'a str) -> Result<&'a str, String> {
    let rest = text.trim_start();
    let (word, after) = rest
        .split_at(rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(rest.len()));
    *text = after;
    if word.is_empty() { Err(format!("expected a name or a number before '{rest}'")) } else { Ok(word) }
}

impl Frame<'_, '_> {
    pub fn compute(&mut self, mut text: &str) -> Outcome {
        if text.len() > LENGTH_LIMIT {
            return Err(format!("an expression can have {LENGTH_LIMIT} bytes"));
        }
        let value = self.prefixed(&mut text)?;
        if text.trim().is_empty() {
            Ok(value)
        } else {
            Err(format!("cannot make sense of '{}'", text.trim()))
        }
    }

    fn prefixed(&mut self, text: &mut &str) -> Outcome {
        if eat(text, "*") {
            let pointer = self.prefixed(text)?;
            return self.dereference(&pointer);
        }
        if eat(text, "&") {
            let Value { kind, place: Place::Memory(address) } = self.prefixed(text)? else {
                return Err("that value is not in memory".to_owned());
            };
            return Ok(Value::of_bits(Type::Pointer(Box::new(kind)), address.into()));
        }
        let mut value = self.primary(text)?;
        loop {
            if matches!(value.kind, Type::Reference(_)) {
                value = self.dereference(&value)?;
            }
            if eat(text, "[") {
                let index = self.prefixed(text)?;
                expect(text, "]")?;
                let (index, first) = (self.bits(&index)? as u32, self.dereference(&value)?);
                value = first.part(index.wrapping_mul(first.kind.size()), first.kind.clone());
            } else if eat(text, ".") || eat(text, "->") {
                let record =
                    if matches!(value.kind, Type::Record(..)) { value } else { self.dereference(&value)? };
                let name = word(text)?;
                value = self
                    .field(&record, name, DEPTH_LIMIT)
                    .ok_or_else(|| format!("there is no member '{name}'"))?;
            } else {
                return Ok(value);
            }
        }
    }

    fn primary(&mut self, text: &mut &str) -> Outcome {
        if eat(text, "(") {
            let value = self.prefixed(text)?;
            return expect(text, ")").map(|()| value);
        }
        if eat(text, "$") {
            let name = word(text)?;
            let bits = match Register::from_name(name) {
                Some(register) => self
                    .register(register.number().into())
                    .ok_or_else(|| format!("{name} is not known in this frame"))?,
                None if name == "pc" => self.address,
                None => return Err(format!("there is no register '{name}'")),
            };
            let is_address = matches!(name, "pc" | "sp" | "tp" | "lr");
            return Ok(Value::of_bits(
                if is_address { Type::Pointer(Box::new(INTEGER)) } else { INTEGER },
                bits.into(),
            ));
        }
        let name = word(text)?;
        number(name)
            .map(|bits| Value::of_bits(INTEGER, bits.into()))
            .or_else(|| self.named(name))
            .ok_or_else(|| format!("there is no variable '{name}' here"))
    }

    fn named(&mut self, name: &str) -> Option<Value> {
        let (entries, activation) = (self.entries, self.activation.as_ref());
        let local = |name| {
            activation?.variables.iter().copied().rfind(|&entry| entries.name(entry).as_deref() == Some(name))
        };
        let (variable, this, near) =
            (local(name), local("this"), activation.map(|activation| activation.host));
        variable
            .map(|entry| self.variable(entry))
            .or_else(|| {
                let this = self.variable(this?);
                let object = self.dereference(&this).ok()?;
                self.field(&object, name, DEPTH_LIMIT)
            })
            .or_else(|| Some(self.variable(entries.global(name, near)?)))
    }

    /// A member, which may be that of a base class or of an anonymous member.
    fn field(&mut self, record: &Value, name: &str, depth: usize) -> Option<Value> {
        let Type::Record(entry, _) = record.kind else { return None };
        let members = self.entries.members(entry);
        if let Some(member) = members.iter().find(|member| member.name.as_deref() == Some(name)) {
            return Some(self.select(record, member));
        }
        members.iter().filter(|member| member.name.is_none()).find_map(|member| {
            let inner = self.select(record, member);
            self.field(&inner, name, depth.checked_sub(1)?)
        })
    }

    pub fn dereference(&mut self, value: &Value) -> Outcome {
        let kind = match &value.kind {
            Type::Array(element, _) => return Ok(value.part(0, (**element).clone())),
            Type::Pointer(target) | Type::Reference(target) => (**target).clone(),
            Type::Scalar(gimli::DW_ATE_signed | gimli::DW_ATE_unsigned, 4) => INTEGER,
            _ => return Err("that value is no pointer".to_owned()),
        };
        Ok(Value { kind, place: Place::Memory(self.bits(value)? as u32) })
    }
}
