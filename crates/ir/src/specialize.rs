//! Puts values in the place of specialization constants.

use crate::*;
use rustc_hash::FxHashMap;

/// Collects the ids that are settled, and replaces their constants by the user's value or else their default.
pub struct Specializer<'v> {
    /// The user's text for each settled id, if there is any.
    settled: FxHashMap<u32, Option<&'v str>>,
    /// The constants whose ids are all settled.
    visited: EntitySet<Const>,
    /// What has become of those among `visited` that are not plain.
    values: FxHashMap<Const, Const>,
}

impl<'v> Specializer<'v> {
    /// Of several values for one id, the last counts.
    pub fn new(values: &'v [(u32, String)]) -> Specializer<'v> {
        let settled = values.iter().map(|(id, text)| (*id, Some(text.as_str()))).collect();
        Specializer { settled, visited: EntitySet::new(), values: FxHashMap::default() }
    }

    pub fn settle(&mut self, id: u32) {
        self.settled.entry(id).or_default();
    }

    /// Settles each id that `constant` depends on.
    pub fn settle_within(&mut self, module: &Module, constant: Const) {
        self.newly_settled(module, constant);
    }

    /// Settles each id that `constant` depends on, and gives what then becomes of it.
    pub fn value_of(&mut self, module: &mut Module, constant: Const) -> Result<Const> {
        let mut parts = self.newly_settled(module, constant);
        parts.sort_unstable();
        parts.into_iter().try_for_each(|part| self.resolve(module, part))?;
        Ok(self.get(constant))
    }

    /// Replaces the settled constants throughout the module.
    pub fn apply(mut self, module: &mut Module) -> Result<()> {
        if self.settled.is_empty() {
            return Ok(());
        }
        for constant in module.constants.all() {
            if !module.constants.is_plain(constant) {
                self.resolve(module, constant)?;
            }
        }
        module.globals.values_mut().flat_map(|global| &mut global.initializer).for_each(|old| *old = self.get(*old));
        for body in module.bodies_mut() {
            body.map_all_operands(|value| value.as_const().map_or(value, |old| self.get(old).into()));
        }
        Ok(())
    }

    /// Settles the ids within `constant`, and lists its parts that were not visited before.
    fn newly_settled(&mut self, module: &Module, constant: Const) -> Vec<Const> {
        let (mut pending, mut parts) = (vec![constant], Vec::new());
        while let Some(part) = pending.pop() {
            if !module.constants.is_plain(part) && self.visited.insert(part) {
                if let Constant::Specializable { id, .. } = module.constants[part] {
                    self.settle(id);
                }
                pending.extend(module.constants[part].operands());
                parts.push(part);
            }
        }
        parts
    }

    fn get(&self, constant: Const) -> Const {
        self.values.get(&constant).copied().unwrap_or(constant)
    }

    /// The operands of `constant` are resolved already.
    fn resolve(&mut self, module: &mut Module, constant: Const) -> Result<()> {
        let (ty, definition) = (module.constants.ty(constant), module.constants[constant].clone());
        let operands: Vec<Const> = definition.operands().iter().map(|&operand| self.get(operand)).collect();
        let value = match definition {
            Constant::Specializable { id, default } => match self.settled.get(&id) {
                Some(Some(text)) => parse(module, id, ty, text)?,
                Some(None) => default,
                None => return Ok(()),
            },
            _ if operands == definition.operands() => return Ok(()),
            Constant::Expression(expression) => {
                module.folded_expression(ty, expression.op, &operands, expression.hints)
            }
            _ => module.aggregate(ty, &operands),
        };
        self.values.insert(constant, value);
        Ok(())
    }
}

fn parse(module: &mut Module, id: u32, ty: Type, text: &str) -> Result<Const> {
    let width = module.types.bits(ty);
    let (bits, help) = match module.types.kind(ty) {
        TypeKind::Int(1) => {
            let truth = ["false", "true", "0", "1"].iter().position(|&word| word == text);
            (truth.map(|position| position as u64 % 2), "give true, false, 1 or 0")
        }
        TypeKind::Float(kind) => {
            let bits = text.starts_with("0x").then(|| parse_integer(text, width)).flatten();
            (
                bits.or_else(|| parse_float(kind, text)?.try_into().ok().filter(|_| kind.bits() <= 64)),
                "give a number such as 1.5 or 0x1p-3, or its bits after 0x",
            )
        }
        _ => (parse_integer(text, width), "give a whole number that fits, in decimal or after 0x"),
    };
    let refusal = || invalid!("`{text}` is no value for specialization constant {id}, of type {}", module.describe(ty));
    let bits = bits.ok_or_else(|| refusal().help(help))?;
    Ok(module.bits(ty, bits))
}

/// Takes what fits `width` bits as a signed or as an unsigned number.
fn parse_integer(text: &str, width: u32) -> Option<u64> {
    let (negative, digits) = text.strip_prefix('-').map_or((false, text), |digits| (true, digits));
    let magnitude =
        digits.strip_prefix("0x").map_or_else(|| digits.parse(), |digits| u64::from_str_radix(digits, 16)).ok()?;
    match negative {
        true => (magnitude <= 1 << (width - 1)).then_some(magnitude.wrapping_neg()),
        false => (magnitude <= low_mask(width)).then_some(magnitude),
    }
}
