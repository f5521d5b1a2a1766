//! Calls and returns. A function has fixed registers, so only a recursive call has any to save.

use super::{Item, Machine, State};
use crate::code::Site;
use crate::memory::{AreaKind, Label, Level, Rights};
use crate::value::Word;
use planish_ir::*;

const CALL_DEPTH: usize = 1 << 17;
/// The most words that recursive calls may save.
const SAVED_WORDS: usize = 1 << 24;

struct Call {
    /// The op that made it.
    pc: usize,
    private: Level,
    is_recursive: bool,
}

pub struct Stack {
    calls: Vec<Call>,
    running: EntitySet<FunctionId>,
    saved: Vec<Word>,
}

impl Stack {
    pub fn new(kernel: FunctionId) -> Stack {
        let mut running = EntitySet::new();
        running.insert(kernel);
        Stack { calls: Vec::new(), running, saved: Vec::new() }
    }
}

impl Machine<'_> {
    pub(super) fn call(&mut self, item: &mut Item, site: &Site, callee: FunctionId) -> Result<()> {
        let (setting, stack) = (self.setting, &mut item.stack);
        let Some(routine) = setting.code.routines.get(&callee) else {
            let name = setting.module.function_name(callee);
            return Err(unsupported!("@{name} has no body, so the interpreter cannot call it"));
        };
        if stack.calls.len() >= CALL_DEPTH || stack.saved.len() >= SAVED_WORDS {
            return Err(too_large!("calls are nested too deep, {} times", stack.calls.len()));
        }
        let (private, is_recursive) = (self.memory.area(AreaKind::Private).level(), !stack.running.insert(callee));
        if is_recursive {
            stack.saved.extend_from_slice(&item.registers[routine.registers.clone()]);
            self.spend(routine.registers.len() as u64 / super::general::UNITS_PER_STEP)?;
        }
        stack.calls.push(Call { pc: item.pc, private, is_recursive });
        self.gather_arguments(site, &item.registers, &setting.module.functions[callee])?;
        // The parameters' registers come first, in order.
        item.registers[routine.registers.start..][..self.scratch.len()].copy_from_slice(&self.scratch);
        item.pc = routine.entry as usize;
        Ok(())
    }

    fn gather_arguments(&mut self, site: &Site, registers: &[Word], callee: &Function) -> Result<()> {
        let types = &self.setting.module.types;
        self.scratch.clear();
        for (&arg, param) in self.setting.args(site, registers).iter().zip(&callee.params) {
            let Some(ty) = param.by_value else {
                self.scratch.extend_from_slice(arg.words);
                continue;
            };
            let (size, align) = (types.size(ty), param.align.unwrap_or(types.align(ty)));
            let original = self.check("a `byval` argument", arg, 0, size, Align::ONE, Rights::empty())?;
            let address = self.allocate_private(param.ty, size, align, Label::Private(Name::NONE))?;
            self.memory.copy(self.memory.whole(address).expect("an allocated object is there"), original);
            self.scratch.push(Word::defined(address));
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, item: &mut Item, site: &Site) {
        let (setting, stack) = (self.setting, &mut item.stack);
        let Some(call) = stack.calls.pop() else {
            item.state = State::Done;
            return;
        };
        self.scratch.clear();
        self.scratch.extend(setting.args(site, &item.registers).iter().flat_map(|result| result.words));
        if call.is_recursive {
            let registers = &mut item.registers[setting.code.routines[&site.function].registers.clone()];
            let start = stack.saved.len() - registers.len();
            registers.copy_from_slice(&stack.saved[start..]);
            stack.saved.truncate(start);
        } else {
            stack.running.remove(site.function);
        }
        self.memory.area_mut(AreaKind::Private).free_to(call.private);
        item.finish(setting.code.site(call.pc), &self.scratch);
    }
}
