//! The general path: runs any one instruction, with all its checks.

use super::{Item, Machine, State};
use crate::code::Site;
use crate::evaluate::Evaluation;
use crate::grid::Ids;
use crate::memory::Label;
use crate::value::{Arg, Number, Scalar, Word};
use planish_ir::*;
use smallvec::SmallVec;

/// How many words or bytes an instruction may handle for the price of one step.
pub const UNITS_PER_STEP: u64 = 16;

impl Machine<'_> {
    pub(super) fn general_step(&mut self, item: &mut Item) -> Result<()> {
        let setting = self.setting;
        let site = setting.code.site(item.pc);
        setting.code.gather_operands(site, &mut item.registers);
        match site.data.inst {
            Inst::Call { callee, .. } => return self.call(item, site, callee),
            Inst::Return { .. } => self.leave(item, site),
            Inst::Branch { .. } => return Err(crate::value::undefined_bits("the condition of a branch")),
            Inst::Switch { .. } => {
                let (value, table) = (setting.args(site, &item.registers)[0], setting.code.ops[item.pc].extra);
                value.decisive("the value of a `switch`")?;
                let key: SmallVec<u64, 1> = value.words.iter().map(|word| word.bits).collect();
                let table = &setting.code.tables[table as usize];
                item.pc = *table.cases.get(&key).unwrap_or(&table.default) as usize;
            }
            Inst::Unreachable => return Err(invalid!("`unreachable` is reached")),
            Inst::Builtin { builtin: Builtin::Barrier { execution: scope, .. } | Builtin::Group(scope, _), .. } => {
                item.state = State::Waiting(scope.min(Scope::WorkGroup));
            }
            _ => {
                let mut out = std::mem::take(&mut self.scratch);
                out.clear();
                self.compute(site, &setting.args(site, &item.registers), &item.ids, &mut out)?;
                self.spend(out.len() as u64 / UNITS_PER_STEP)?;
                item.finish(site, &out);
                self.scratch = out;
            }
        }
        Ok(())
    }

    fn compute(&mut self, site: &Site, args: &[Arg], ids: &Ids, out: &mut Vec<Word>) -> Result<()> {
        let (module, ty) = (self.setting.module, site.data.ty);
        match site.data.inst {
            Inst::Alloca { allocated, align, .. } => {
                let count = args.first().map_or(Ok(1), |count| count.decisive("the count of an `alloca`"))?;
                let size = module.types.size(allocated).saturating_mul(count);
                out.push(Word::defined(self.allocate_private(ty, size, align, Label::Private(site.data.name))?));
            }
            Inst::Load { access, .. } => self.load("a load", args[0], ty, access, out)?,
            Inst::Store { access, .. } => self.store("a store", args[0], args[1], access)?,
            Inst::Copy { to_align, from_align, may_overlap, .. } => {
                self.copy(args, [to_align, from_align], may_overlap)?
            }
            Inst::Fill { align, .. } => self.fill(args, align)?,
            Inst::Lifetime { .. } => self.forget(args[0])?,
            Inst::AtomicUpdate { op, access, .. } => self.update(op, args, access, out)?,
            Inst::CompareExchange { access, .. } => self.compare_exchange(args, access, out)?,
            Inst::Builtin { builtin, .. } => self.builtin(builtin, site, args, ids, out)?,
            _ => self.evaluate(site, args, out)?,
        }
        Ok(())
    }

    pub(super) fn evaluate(&self, site: &Site, args: &[Arg], out: &mut Vec<Word>) -> Result<()> {
        let (module, sizes) = (self.setting.module, self.setting.sizes);
        Evaluation { module, sizes, body: site.body, data: site.data, args }.run(out)
    }

    fn builtin(&mut self, builtin: Builtin, site: &Site, args: &[Arg], ids: &Ids, out: &mut Vec<Word>) -> Result<()> {
        let (types, ty) = (&self.setting.module.types, site.data.ty);
        let space = || args[0].decisive("a generic pointer").map(|address| self.memory.space_at(address));
        match builtin {
            Builtin::WorkItem(query) => {
                let first = args.first().map_or(Ok(0), |axis| axis.decisive("a dimension"))?;
                for axis in (first..).take(types.lanes(ty).unwrap_or(1) as usize) {
                    Scalar::of(types, ty).push(&Number::new(self.setting.grid.query(ids, query, axis)), out);
                }
            }
            Builtin::CheckedCast if space()? == types.space(ty) => out.push(args[0].words[0]),
            Builtin::CheckedCast => out.push(Word::default()),
            Builtin::FenceFlags => {
                let flags = if space()? == Some(Space::LOCAL) { Memories::LOCAL } else { Memories::GLOBAL };
                out.push(Word::defined(flags.bits().into()));
            }
            Builtin::Clock(_) => out.push(Word::defined(self.setting.step_limit - self.fuel as u64)),
            Builtin::Trap => return Err(invalid!("a trap is reached")),
            Builtin::Image(op) => {
                return Err(unsupported!("the interpreter has no images, which `{}` needs", op.name()));
            }
            Builtin::Std(op) if op.touches_memory() => self.library_access(op, site, args, out)?,
            _ => self.evaluate(site, args, out)?,
        }
        Ok(())
    }
}
