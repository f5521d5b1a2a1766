//! Building, changing and taking apart structs, arrays and vectors.

use super::{Code, Operation};
use crate::grammar::op;
use crate::read::constants::check_members;
use crate::read::leading;
use planish_ir::*;
use smallvec::SmallVec;

impl Code<'_, '_, '_> {
    #[inline]
    pub(super) fn composite(&mut self, operation: Operation) -> Result<Value> {
        let Operation { opcode, ty, operands, .. } = operation;
        let inst = match opcode {
            op::CompositeExtract => match leading(operands)? {
                ([aggregate], []) => return self.value(aggregate),
                ([aggregate], path) => {
                    Inst::Extract { aggregate: self.value(aggregate)?, path: self.build.body.list(path) }
                }
            },
            op::CompositeInsert => match leading(operands)? {
                ([value, _], []) => return self.value(value),
                ([value, aggregate], path) => Inst::Insert {
                    aggregate: self.value(aggregate)?,
                    value: self.value(value)?,
                    path: self.build.body.list(path),
                },
            },
            op::VectorExtractDynamic => {
                self.values(operation).map(|[vector, index]| Inst::ExtractLane { vector, index })?
            }
            op::VectorInsertDynamic => {
                self.values(operation).map(|[vector, value, index]| Inst::InsertLane { vector, value, index })?
            }
            op::VectorShuffle => self.shuffle(operands)?,
            op::CompositeConstruct => return self.construct_from(ty, operands),
            op::CompositeConstructReplicateEXT => {
                let ([member], count) = (self.values(operation)?, self.build.module.types.member_count(ty));
                self.reader.spend_expansion(count)?;
                return self.construct(ty, &vec![member; count as usize]);
            }
            op::CopyLogical => return self.values(operation).and_then(|[value]| self.copy_logical(value, ty)),
            _ => return self.values(operation).map(|[value]| value),
        };
        Ok(self.push(inst, ty))
    }

    pub(super) fn construct(&mut self, ty: Type, members: &[Value]) -> Result<Value> {
        check_members(self.build.module, ty, members.iter().map(|&member| self.build.ty(member)))?;
        Ok(self.build.construct(ty, members))
    }

    /// A vector may be built from shorter vectors.
    fn construct_from(&mut self, ty: Type, operands: &[u32]) -> Result<Value> {
        let parts = self.value_list(operands)?;
        let Some(lanes) = self.build.module.types.lanes(ty) else { return self.construct(ty, &parts) };
        let mut members = SmallVec::<Value, 16>::new();
        for part in parts {
            match self.build.module.types.lanes(self.build.ty(part)) {
                Some(more) if members.len() as u32 + more <= lanes => {
                    self.reader.spend_expansion(more.saturating_sub(16).into())?;
                    members.extend(self.build.extract_all(part));
                }
                _ => members.push(part),
            }
        }
        self.construct(ty, &members)
    }

    /// The IR shuffles two vectors of one type, so the shorter is padded.
    fn shuffle(&mut self, operands: &[u32]) -> Result<Inst> {
        let ([left, right], mask) = leading(operands)?;
        let is_vector = |types: &Types, ty: Type| types.lanes(ty).is_some();
        let sides = [self.value_if(left, "a vector", is_vector)?, self.value_if(right, "a vector", is_vector)?];
        let [left_lanes, right_lanes] =
            sides.map(|side| self.build.module.types.member_count(self.build.ty(side)) as u32);
        let width = left_lanes.max(right_lanes);
        let moved = |&lane: &u32| match lane {
            _ if lane < left_lanes || lane == ANY_LANE => Ok(lane),
            _ if lane < left_lanes + right_lanes => Ok(lane - left_lanes + width),
            _ => Err(invalid!("the two vectors have no lane {lane}")),
        };
        let mask = mask.iter().map(moved).collect::<Result<SmallVec<u32, 16>>>()?;
        let [left, right] = [(sides[0], left_lanes), (sides[1], right_lanes)].map(|(side, lanes)| {
            let padding =
                || (0..width).map(|lane| if lane < lanes { lane } else { ANY_LANE }).collect::<SmallVec<u32, 16>>();
            if lanes == width { side } else { self.build.shuffle(side, side, &padding()) }
        });
        Ok(Inst::Shuffle { left, right, mask: self.build.body.list(&mask) })
    }

    /// The same members, in a type that may have another name or layout.
    fn copy_logical(&mut self, value: Value, to: Type) -> Result<Value> {
        let (types, from) = (&self.build.module.types, self.build.ty(value));
        if from == to {
            return Ok(value);
        }
        let count = types.member_count(to);
        if !types.is_aggregate(from) || !types.is_aggregate(to) || types.member_count(from) != count {
            return Err(invalid!(
                "{} does not match {}",
                self.build.module.describe(from),
                self.build.module.describe(to)
            ));
        }
        self.reader.spend_expansion(count)?;
        let mut members = self.build.extract_all(value);
        for (member, index) in members.iter_mut().zip(0..) {
            *member = self.copy_logical(*member, self.build.module.types.at_path(to, &[index]).unwrap_or(to))?;
        }
        Ok(self.build.construct(to, &members))
    }
}
