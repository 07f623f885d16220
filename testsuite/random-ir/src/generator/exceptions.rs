//! Calls that may unwind, and the code that catches or cleans up after them, in the manner of C++.

use super::Generator;
use super::control::Arrival;
use super::types::{Ty, WORD};

/// The C++ library's names for some types of four bytes: `int`, `unsigned` and `float`.
const TYPES: [&str; 3] = ["@_ZTIi", "@_ZTIj", "@_ZTIf"];
const PAIR: &str = "{ ptr, i32 }";
pub const PERSONALITY: &str = " personality ptr @__gxx_personality_v0";

/// The calls that share one landing pad.
pub struct Region {
    pad: String,
    /// The types of the values that each passes to it.
    types: Vec<Ty>,
    arrivals: Vec<Arrival>,
}

impl Generator {
    /// A program that never throws runs without a C++ library, so it has stand-ins for that.
    fn declare_runtime(&mut self) {
        self.uses_personality = true;
        self.declarations.insert("declare i32 @llvm.eh.typeid.for.p0(ptr)".into());
        let functions = [
            "i32 @__gxx_personality_v0(...)",
            "ptr @__cxa_begin_catch(ptr)",
            "void @__cxa_end_catch()",
            "void @_Unwind_Resume(ptr)",
        ];
        let throws = self.dialect.throws;
        self.declarations.extend(functions.map(|header| match throws {
            true => format!("declare {header}"),
            false => format!("define weak {header} {{\n  unreachable\n}}"),
        }));
        let kind = if throws { "external constant ptr" } else { "weak constant ptr null" };
        self.declarations.extend(TYPES.map(|name| format!("{name} = {kind}")));
    }

    /// Writes a `call`, or an `invoke` if there is a landing pad for it. Gives the name of any result.
    pub(super) fn call_or_invoke(&mut self, call: &str, has_result: bool) -> String {
        let result = self.fresh("%v");
        let assignment = if has_result { format!("{result} = ") } else { String::new() };
        let Some(Region { pad, types, .. }) = self.regions.last() else {
            self.line(format!("{assignment}{call}"));
            return result;
        };
        let (pad, types, next) = (pad.clone(), types.clone(), self.fresh("%b"));
        let values = self.carried_values(&types);
        let arrival = self.arrival(values);
        self.regions.last_mut().expect("it was there a moment ago").arrivals.push(arrival);
        let callee = call.trim_start_matches("call ");
        self.line(format!("{assignment}invoke {callee} to label {next} unwind label {pad}"));
        self.start(&next);
        result
    }

    /// Throws a word, now and then.
    pub(super) fn throw(&mut self) {
        if !self.dialect.throws {
            return;
        }
        self.declare_runtime();
        let size = self.dialect.machine.size_type();
        self.declarations.insert(format!("declare ptr @__cxa_allocate_exception({size})"));
        self.declarations.insert("declare void @__cxa_throw(ptr, ptr, ptr) noreturn".into());
        let (word, mask, [throwing, rest]) =
            (self.value(&WORD), self.pick(&[1, 1, 3, 7]), [(); 2].map(|()| self.fresh("%b")));
        let mixed = self.emit(format!("add i32 {word}, {}", self.hash));
        let bits = self.emit(format!("and i32 {mixed}, {mask}"));
        let test = self.emit(format!("icmp eq i32 {bits}, 1"));
        self.branch_on(&test, &throwing, &rest);
        let (values, ty) = (self.values.clone(), self.pick(&TYPES));
        self.start(&throwing);
        let object = self.emit(format!("call ptr @__cxa_allocate_exception({size} 4)"));
        self.line(format!("store i32 {mixed}, ptr {object}"));
        self.call_or_invoke(&format!("call void @__cxa_throw(ptr {object}, ptr {ty}, ptr null)"), false);
        self.line("unreachable".into());
        self.values = values;
        self.start(&rest);
    }

    pub(super) fn guarded_region(&mut self) {
        if !self.may_nest() {
            return;
        }
        let mut caught: Vec<&str> = TYPES.into_iter().filter(|_| self.chance(40)).collect();
        self.random.shuffle(&mut caught);
        caught.extend(self.chance(20).then_some("null"));
        let cleans_up = caught.is_empty() || self.chance(40);
        self.with_handlers(&caught, cleans_up, |this| {
            for _ in 0..this.random.u32(1..4) {
                this.statements(3);
                if this.chance(25) { this.throw() } else { this.call() }
            }
        });
    }

    /// Writes `body`, whose calls unwind to handlers for the types that are `caught`.
    pub(super) fn with_handlers(&mut self, caught: &[&str], cleans_up: bool, body: impl FnOnce(&mut Self)) {
        self.declare_runtime();
        let ([pad, join], types, joined_types) =
            ([(); 2].map(|()| self.fresh("%b")), self.carried_types(), self.carried_types());
        self.regions.push(Region { pad, types, arrivals: Vec::new() });
        let leave = |this: &mut Self, mark| {
            let values = this.carried_values(&joined_types);
            this.release(mark);
            this.line(format!("br label {join}"));
            this.arrival(values)
        };
        let mark = self.mark();
        body(self);
        let region = self.regions.pop().expect("the body closes its own regions");
        let mut arrivals = vec![leave(self, mark)];
        if !region.arrivals.is_empty() {
            self.meet(&region.pad, &region.types, &region.arrivals);
            let clauses: String = caught.iter().map(|ty| format!(" catch ptr {ty}")).collect();
            let pair =
                self.emit(format!("landingpad {PAIR}{}{clauses}", if cleans_up { " cleanup" } else { "" }));
            let [exception, selector] =
                [0, 1].map(|index| self.emit(format!("extractvalue {PAIR} {pair}, {index}")));
            if cleans_up {
                self.statements(2);
            }
            for ty in caught {
                let [handler, next] = [(); 2].map(|()| self.fresh("%b"));
                let test = if *ty == "null" {
                    "true".to_owned()
                } else {
                    let number = self.emit(format!("call i32 @llvm.eh.typeid.for.p0(ptr {ty})"));
                    self.emit(format!("icmp eq i32 {selector}, {number}"))
                };
                self.branch_on(&test, &handler, &next);
                let (values, places, hash) = (self.values.clone(), self.places.clone(), self.hash.clone());
                self.start(&handler);
                let object = self.emit(format!("call ptr @__cxa_begin_catch(ptr {exception})"));
                self.define(&WORD, format!("load i32, ptr {object}"));
                self.line("call void @__cxa_end_catch()".into());
                self.statements(2);
                arrivals.push(leave(self, mark));
                (self.values, self.places, self.hash) = (values, places, hash);
                self.start(&next);
            }
            self.release(mark);
            self.publish_hash();
            self.line(format!("resume {PAIR} {pair}"));
        }
        self.meet(&join, &joined_types, &arrivals);
    }
}
