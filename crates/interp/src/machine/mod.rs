//! Runs work-groups. The work-items of a group take turns in order, each until it ends or waits for others, so a
//! result never depends on how the code between those points is arranged.

mod access;
mod calls;
mod fast;
mod general;
mod group;
mod meeting;
mod printf;

use crate::code::{Code, Operand, Site};
use crate::grid::{Grid, Ids};
use crate::memory::{Area, AreaKind, Memory};
use crate::value::{Arg, Number, Scalar, Sizes, Word};
use planish_ir::*;
use smallvec::SmallVec;

/// What stays the same during a launch.
pub struct Setting<'a> {
    pub module: &'a Module,
    pub sizes: &'a Sizes,
    pub code: Code<'a>,
    pub grid: Grid,
    pub kernel: FunctionId,
    pub step_limit: u64,
    /// What each work-group and work-item starts with.
    pub local: Area,
    pub private: Area,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Ready,
    /// At a barrier or a group operation of this scope.
    Waiting(Scope),
    Done,
}

struct Item {
    ids: Ids,
    state: State,
    pc: usize,
    registers: Vec<Word>,
    /// Stands in the machine's memory while the work-item runs.
    private: Area,
    stack: calls::Stack,
}

pub struct Machine<'a> {
    setting: &'a Setting<'a>,
    pub memory: Memory,
    pub printed: Vec<u8>,
    /// Steps taken in all finished work-groups.
    pub steps: u64,
    /// Steps left to the current work-group.
    fuel: i64,
    spare_items: Vec<Item>,
    /// Room for one instruction's result.
    scratch: Vec<Word>,
}

impl<'a> Setting<'a> {
    /// The values of an instruction's operands.
    fn args<'r>(&self, site: &Site, registers: &'r [Word]) -> SmallVec<Arg<'r>, 4> {
        let words = |operand: &Operand| &registers[operand.register as usize..][..self.sizes.words(operand.ty)];
        self.code
            .operands(site)
            .iter()
            .map(|operand| Arg::new(&self.module.types, operand.ty, words(operand)))
            .collect()
    }

    /// Says where `item` stands.
    fn locate(&self, mut error: Error, item: &Item) -> Error {
        let (site, kernel) = (self.code.site(item.pc), self.module.function_name(self.kernel));
        error.0.message += &format!(" (kernel `{kernel}`, work-item {})", self.grid.describe(&item.ids));
        error.at(site.data.place).in_function(self.module.function_name(site.function))
    }
}

impl Item {
    /// Ends the instruction at `site` with this result.
    fn finish(&mut self, site: &Site, result: &[Word]) {
        self.registers[site.result as usize..][..result.len()].copy_from_slice(result);
        (self.pc, self.state) = (site.next as usize, State::Ready);
    }
}

impl<'a> Machine<'a> {
    pub fn new(setting: &'a Setting<'a>, memory: Memory) -> Machine<'a> {
        let (printed, spare_items, scratch) = Default::default();
        Machine { setting, memory, printed, steps: 0, fuel: 0, spare_items, scratch }
    }

    pub fn run_group(&mut self, group: u64) -> Result<()> {
        let allowance = self.setting.step_limit.min(i64::MAX as u64) as i64;
        self.fuel = allowance;
        self.memory.area_mut(AreaKind::Local).reset_to(&self.setting.local);
        // A work-item that ends without waiting hands its registers on to the next.
        let mut waiting = Vec::new();
        for ids in self.setting.grid.items(group) {
            let mut item = self.start(ids);
            self.resume(&mut item)?;
            if item.state == State::Done { &mut self.spare_items } else { &mut waiting }.push(item);
        }
        while waiting.iter().any(|item| item.state != State::Done) {
            // Work-items meet in the order of their ids.
            let backwards = self.setting.grid.backwards;
            let turn_round = |items: &mut [Item]| {
                if backwards {
                    items.reverse()
                }
            };
            turn_round(&mut waiting);
            self.meet(&mut waiting)?;
            turn_round(&mut waiting);
            for item in waiting.iter_mut().filter(|item| item.state == State::Ready) {
                self.resume(item)?;
            }
        }
        self.spare_items.append(&mut waiting);
        self.steps += allowance.abs_diff(self.fuel);
        Ok(())
    }

    fn start(&mut self, ids: Ids) -> Item {
        let Setting { module, code, grid, .. } = self.setting;
        let (registers, mut private, stack) = match self.spare_items.pop() {
            Some(item) => (item.registers, item.private, item.stack),
            None => (code.registers.clone(), Area::default(), calls::Stack::new(self.setting.kernel)),
        };
        private.reset_to(&self.setting.private);
        std::mem::swap(self.memory.area_mut(AreaKind::Private), &mut private);
        for &(id, address) in &code.built_ins {
            let (types, Global { ty, work_item, .. }) = (&module.types, &module.globals[id]);
            let (Some(query), mut axis) = (*work_item, 0..) else { continue };
            self.setting.sizes.for_each_leaf(types, *ty, 0, &mut |leaf, offset| {
                let scalar = Scalar::of(types, leaf);
                self.scratch.clear();
                for axis in axis.by_ref().take(types.lanes(leaf).unwrap_or(1) as usize) {
                    scalar.push(&Number::new(grid.query(&ids, query, axis)), &mut self.scratch);
                }
                self.memory.contents(address).write_lanes(offset, scalar, &self.scratch);
            });
        }
        std::mem::swap(self.memory.area_mut(AreaKind::Private), &mut private);
        Item {
            ids,
            state: State::Ready,
            pc: code.routines[&self.setting.kernel].entry as usize,
            registers,
            private,
            stack,
        }
    }

    fn resume(&mut self, item: &mut Item) -> Result<()> {
        std::mem::swap(self.memory.area_mut(AreaKind::Private), &mut item.private);
        while item.state == State::Ready {
            item.pc = fast::run(&self.setting.code.ops, item.pc, &mut item.registers, &mut self.memory, &mut self.fuel);
            self.spend(1).and_then(|()| self.general_step(item)).map_err(|error| self.setting.locate(error, item))?;
        }
        std::mem::swap(self.memory.area_mut(AreaKind::Private), &mut item.private);
        Ok(())
    }

    fn spend(&mut self, steps: u64) -> Result<()> {
        self.fuel = self.fuel.saturating_sub_unsigned(steps);
        if self.fuel >= 0 {
            return Ok(());
        }
        let error = invalid!("a work-group runs past the step limit of {}", self.setting.step_limit);
        Err(error.help("if the kernel is meant to run this long, raise the limit with `--step-limit`"))
    }
}
