//! Lets waiting work-items meet, at barriers and group operations.

use super::meeting::{Meeting, Member};
use super::{Item, Machine, State};
use crate::code::Site;
use crate::memory::Rights;
use crate::value::{Arg, Scalar, Word};
use planish_ir::*;

impl Machine<'_> {
    /// Releases some of `items`: those of a work-group that have ever waited, none of which is ready.
    pub(super) fn meet(&mut self, items: &mut [Item]) -> Result<()> {
        let (grid, is_narrow) =
            (&self.setting.grid, |item: &Item| matches!(item.state, State::Waiting(scope) if scope < Scope::WorkGroup));
        if !items.iter().any(is_narrow) {
            let size = items[0].ids.group_size.iter().product();
            let first = items.iter().find(|item| item.state != State::Done).expect("some work-item waits");
            return self.gather(items, first.pc, size, "work-group");
        }
        let sub_group = |item: &Item| item.ids.local_linear / grid.sub_group_size;
        for members in items.chunk_by_mut(|a, b| sub_group(a) == sub_group(b)) {
            // Those that lag behind go first, so that paths which have split join again.
            let needs_all = |item: &Item| needs_all(self.setting.code.site(item.pc));
            if let Some(first) =
                members.iter().filter(|item| is_narrow(item)).min_by_key(|item| (needs_all(item), item.pc))
            {
                let size = grid.query(&first.ids, WorkItem::SubGroupSize, 0);
                self.gather(members, first.pc, size, "sub-group")?;
            }
        }
        Ok(())
    }

    /// Runs the operation at `pc` for those of a group of `size` that wait there.
    fn gather(&mut self, items: &mut [Item], pc: usize, size: u64, group: &str) -> Result<()> {
        let (setting, site) = (self.setting, self.setting.code.site(pc));
        let mut present: Vec<&mut Item> =
            items.iter_mut().filter(|item| item.pc == pc && item.state != State::Done).collect();
        let results = match site.data.inst {
            Inst::Builtin { builtin, .. } if needs_all(site) && present.len() as u64 != size => {
                let (count, name) = (present.len(), builtin.name());
                Err(invalid!("only {count} of the {size} work-items of a {group} reach this `{name}`"))
            }
            Inst::Builtin { builtin: Builtin::Group(scope, op), .. } => self.group_operation(scope, op, site, &present),
            _ => Ok(Vec::new()),
        };
        let results = results.map_err(|error| setting.locate(error, present[0]))?;
        let words = results.len() / present.len();
        for (index, item) in present.iter_mut().enumerate() {
            item.finish(site, &results[index * words..][..words]);
        }
        Ok(())
    }

    /// The results of all of `present`, end to end.
    fn group_operation(&mut self, scope: Scope, op: GroupOp, site: &Site, present: &[&mut Item]) -> Result<Vec<Word>> {
        let setting = self.setting;
        let (id, size) = match scope {
            Scope::SubGroup | Scope::WorkItem => {
                (WorkItem::SubGroupLocalId, setting.grid.query(&present[0].ids, WorkItem::SubGroupSize, 0))
            }
            _ => (WorkItem::LocalLinearId, present[0].ids.group_size.iter().product()),
        };
        let member = |item: &'_ Item| setting.grid.query(&item.ids, id, 0);
        let members: Vec<Member> =
            present.iter().map(|item| Member { id: member(item), args: setting.args(site, &item.registers) }).collect();
        match op {
            GroupOp::WaitEvents => Ok(Vec::new()),
            GroupOp::AsyncCopy => self.copy_for_group(&members[0].args).map(|()| vec![Word::default(); present.len()]),
            _ => {
                self.spend(members.len() as u64)?;
                let result = Scalar::of(&setting.module.types, site.data.ty);
                Meeting { members: &members, size, shape: present[0].ids.group_size, result }.run(op)
            }
        }
    }

    /// The copy is done at once. Its stride applies to the side that is not local.
    fn copy_for_group(&mut self, args: &[Arg]) -> Result<()> {
        let types = &self.setting.module.types;
        let (count, stride) = (args[2].decisive("the count of a copy")?, args[3].decisive("the stride of a copy")?);
        let (size, align) = (types.size(args[5].ty), types.align(types.scalar(args[5].ty)));
        let offset = |side: Arg, index: u64| {
            index.wrapping_mul(size).wrapping_mul(if types.space(side.ty) == Some(Space::LOCAL) { 1 } else { stride })
        };
        for index in 0..count {
            let to = self.check("a group copy's write", args[0], offset(args[0], index), size, align, Rights::WRITE)?;
            let from =
                self.check("a group copy's read", args[1], offset(args[1], index), size, align, Rights::empty())?;
            self.memory.copy(to, from);
            self.spend(1)?;
        }
        Ok(())
    }
}

/// Whether every work-item of the group must take part.
fn needs_all(site: &Site) -> bool {
    use GroupOp::*;
    match site.data.inst {
        Inst::Builtin { builtin: Builtin::Group(_, op), .. } => match op {
            All { uniform } | Any { uniform } | Broadcast { uniform } | Combine { uniform, .. } => uniform,
            _ => matches!(op, AsyncCopy | WaitEvents),
        },
        Inst::Builtin { builtin: Builtin::Barrier { execution, .. }, .. } => execution != Scope::WorkItem,
        _ => false,
    }
}
