//! Intrinsics that rearrange, search or count the lanes of vectors, and those for matrices held in vectors.

use super::masked::take_alignment;
use crate::builtins::call::*;
use planish_ir::*;

pub fn find(name: &str) -> Option<Recipe> {
    let emit: fn(&mut Call) -> Result<Value> = match name {
        "stepvector" => |call| lane_numbers(call, call.integer_result()?),
        "get.active.lane.mask" => active_lanes,
        "cttz.elts" => count_trailing_zero_lanes,
        "vector.reverse" => |call| {
            let count = lane_count(call, call.result)?;
            pick(call, call.exactly::<1>()?[0], (0..count).rev())
        },
        "vector.extract" => |call| {
            let (first, count) = (call.literal(1)?, lane_count(call, call.result)?);
            pick(call, call.leading::<1>()?[0], first..first.saturating_add(count))
        },
        "vector.insert" => insert,
        "vector.splice" => |call| splice(call, call.known(2).is_some_and(|offset| offset >> 31 == 1), true),
        "vector.splice.left" => |call| splice(call, false, false),
        "vector.splice.right" => |call| splice(call, true, false),
        "vector.compress" => compress,
        "vector.match" => matches,
        "vector.extract.last.active" => last_active,
        "vector.partial.reduce.add" => |call| partial_sums(call, BinaryOp::Add),
        "vector.partial.reduce.fadd" => |call| partial_sums(call, BinaryOp::FAdd),
        "matrix.transpose" => |call| {
            let [rows, columns] = shape(call, call.result, [1, 2])?;
            pick(call, call.leading::<1>()?[0], (0..rows * columns).map(|lane| lane % columns * rows + lane / columns))
        },
        "matrix.multiply" => multiply,
        "matrix.column.major.load" => load_matrix,
        "matrix.column.major.store" => store_matrix,
        _ if name.starts_with("vector.interleave") => interleave,
        _ if name.starts_with("vector.deinterleave") => deinterleave,
        _ => return None,
    };
    recipe(emit)
}

fn lane_count(call: &Call, ty: Type) -> Result<u64> {
    call.module.types.lanes(ty).map(u64::from).ok_or_else(misfit)
}

/// The vector of these lanes of `vector`.
fn pick(call: &mut Call, vector: Value, lanes: impl Iterator<Item = u64>) -> Result<Value> {
    let count = lane_count(call, call.ty(vector))?;
    let mask: Vec<u32> = lanes.map(|lane| require(lane < count).map(|()| lane as u32)).collect::<Result<_>>()?;
    require(!mask.is_empty())?;
    Ok(call.shuffle(vector, vector, &mask))
}

fn lane_numbers(call: &mut Call, ty: Type) -> Result<Value> {
    let element = call.module.types.scalar(ty);
    let numbers: Vec<Value> = (0..lane_count(call, ty)?).map(|lane| call.int(element, lane as i64)).collect();
    Ok(call.construct(ty, &numbers))
}

fn active_lanes(call: &mut Call) -> Result<Value> {
    let [base, end] = call.exactly()?;
    let left = call.build.apply(Std::USubSat, &[call.integer(end)?, base]);
    let left = call.resized(left, if call.lane_bits(left) < 32 { Type::I32 } else { call.ty(left) }, false)?;
    let left = call.spread(left);
    let numbers = lane_numbers(call, call.ty(left))?;
    Ok(call.compare(IntPredicate::Ult, numbers, left))
}

fn count_trailing_zero_lanes(call: &mut Call) -> Result<Value> {
    let (is_set, ty) = (call.truth(call.leading::<1>()?[0])?, call.integer_result()?);
    let lanes = call.lanes_of(is_set)?;
    let all = call.int(ty, lanes.len() as i64);
    Ok(lanes.into_iter().enumerate().rev().fold(all, |later, (index, is_set)| {
        let index = call.int(ty, index as i64);
        call.select(is_set, index, later)
    }))
}

fn insert(call: &mut Call) -> Result<Value> {
    let ([whole, part], first) = (call.leading()?, call.literal(2)? as usize);
    let (mut lanes, part) = (call.lanes_of(whole)?, call.lanes_of(part)?);
    lanes.get_mut(first..first.saturating_add(part.len())).ok_or_else(misfit)?.copy_from_slice(&part);
    call.give_members(&lanes)
}

/// A window into two vectors, end to end, whose offset counts back from the second or on from the first.
fn splice(call: &mut Call, from_second: bool, is_signed: bool) -> Result<Value> {
    let ([first, second, offset], count) = (call.exactly()?, lane_count(call, call.result)?);
    require([first, second, offset].map(|value| call.ty(value)) == [call.result, call.result, Type::I32])?;
    let mut start = offset;
    if from_second {
        let middle = call.int(Type::I32, count as i64);
        start = call.binary(if is_signed { BinaryOp::Add } else { BinaryOp::Sub }, middle, offset);
    }
    if let Some(start) = call.module.as_bits(start).filter(|&start| start <= count) {
        return Ok(call.shuffle(first, second, &Vec::from_iter((start..start + count).map(|lane| lane as u32))));
    }
    let both = call.shuffle(first, second, &Vec::from_iter(0..2 * count as u32));
    let element = call.module.types.scalar(call.ty(both));
    let lane = |lane: u64| {
        let index = call.binary_with(BinaryOp::Add, start, lane as i64);
        call.emit(Inst::ExtractLane { vector: both, index }, element)
    };
    let lanes: Vec<Value> = (0..count).map(lane).collect();
    call.give_members(&lanes)
}

fn interleave(call: &mut Call) -> Result<Value> {
    let parts = call.args.clone().into_iter().map(|part| call.lanes_of(part)).collect::<Result<Vec<_>>>()?;
    require(!parts.is_empty() && parts.iter().all(|part| part.len() == parts[0].len()))?;
    let lanes: Vec<Value> = (0..parts[0].len()).flat_map(|lane| parts.iter().map(move |part| part[lane])).collect();
    call.give_members(&lanes)
}

fn deinterleave(call: &mut Call) -> Result<Value> {
    let ([whole], ways) = (call.exactly()?, call.module.types.member_count(call.result));
    let count = lane_count(call, call.ty(whole))?;
    let parts = (0..ways).map(|first| pick(call, whole, (first..count).step_by(ways as usize)));
    let parts = parts.collect::<Result<Vec<_>>>()?;
    call.give_members(&parts)
}

/// Each lane with its switch in the mask.
fn switched_lanes(call: &mut Call, vector: Value, mask: Value) -> Result<Vec<(Value, Value)>> {
    let (lanes, switches) = (call.lanes_of(vector)?, call.lanes_of(mask)?);
    require(lanes.len() == switches.len() && call.ty(switches[0]) == Type::BOOL)?;
    Ok(lanes.into_iter().zip(switches).collect())
}

fn compress(call: &mut Call) -> Result<Value> {
    let [vector, mask, mut result] = call.exactly()?;
    let (mut index, ty) = (call.zero(Type::I32), call.result);
    for (value, is_on) in switched_lanes(call, vector, mask)? {
        let with_lane = call.emit(Inst::InsertLane { vector: result, value, index }, ty);
        let step = call.resize(is_on, Type::I32, false);
        (result, index) = (call.select(is_on, with_lane, result), call.add(index, step));
    }
    Ok(result)
}

fn last_active(call: &mut Call) -> Result<Value> {
    let [vector, mask, none] = call.exactly()?;
    Ok(switched_lanes(call, vector, mask)?
        .into_iter()
        .fold(none, |earlier, (lane, is_on)| call.select(is_on, lane, earlier)))
}

fn matches(call: &mut Call) -> Result<Value> {
    let [vector, wanted, mask] = call.exactly()?;
    let mut found = call.build.zero(call.integer_result()?);
    for lane in call.lanes_of(wanted)? {
        let lane = call.spread(lane);
        let is_equal = call.compare(IntPredicate::Eq, vector, lane);
        found = call.or(found, is_equal);
    }
    Ok(call.and(found, mask))
}

fn partial_sums(call: &mut Call, add: BinaryOp) -> Result<Value> {
    let ([sums, terms], count) = (call.exactly()?, lane_count(call, call.result)?);
    (0..lane_count(call, call.ty(terms))?).step_by(count as usize).try_fold(sums, |sums, first| {
        let part = pick(call, terms, first..first + count)?;
        Ok(call.binary(add, sums, part))
    })
}

/// The rows and columns of the matrix `ty`, from the operands at these positions.
fn shape(call: &Call, ty: Type, positions: [usize; 2]) -> Result<[u64; 2]> {
    let (rows, columns) = (call.literal(positions[0])?, call.literal(positions[1])?);
    require(rows.checked_mul(columns) == Some(lane_count(call, ty)?)).map(|()| [rows, columns])
}

/// Adds up one outer product of a column and a row for each step.
fn multiply(call: &mut Call) -> Result<Value> {
    let [left, right] = call.leading()?;
    let ([rows, steps], [_, columns]) = (shape(call, call.ty(left), [2, 3])?, shape(call, call.result, [2, 4])?);
    let [times, plus] = match call.module.types.is_float(call.result) {
        true => [BinaryOp::FMul, BinaryOp::FAdd],
        false => [BinaryOp::Mul, BinaryOp::Add],
    };
    let mut sum = None;
    for step in 0..steps {
        let column = pick(call, left, (0..rows * columns).map(|lane| step * rows + lane % rows))?;
        let row = pick(call, right, (0..rows * columns).map(|lane| lane / rows * steps + step))?;
        let product = call.binary(times, column, row);
        sum = Some(sum.map_or(product, |sum| call.binary(plus, sum, product)));
    }
    sum.ok_or_else(misfit)
}

/// The address of each element of a matrix. From `first` on, the operands are its pointer, the stride of its
/// columns, whether it is volatile, and its shape.
fn matrix_elements(call: &mut Call, ty: Type, first: usize) -> Result<(Vec<Value>, Access)> {
    let ([rows, columns], element) = (shape(call, ty, [first + 3, first + 4])?, call.module.types.scalar(ty));
    let (base, stride) = (call.pointer(call.args[first])?, call.integer(call.args[first + 1])?);
    let (size, natural) = (call.module.types.size(element), call.module.types.align(element));
    let align = take_alignment(call, first, usize::MAX).map_or(natural, |align| align.at_offset(size));
    let address = |lane: u64| {
        let column = call.binary_with(BinaryOp::Mul, stride, (lane / rows) as i64);
        let index = call.binary_with(BinaryOp::Add, column, (lane % rows) as i64);
        call.gep(element, base, &[index], Hints::empty())
    };
    Ok((
        (0..rows * columns).map(address).collect(),
        Access { align, volatile: call.literal(first + 2)? == 1, atomic: None },
    ))
}

fn load_matrix(call: &mut Call) -> Result<Value> {
    let ((addresses, access), element) =
        (matrix_elements(call, call.result, 0)?, call.module.types.scalar(call.result));
    let lanes: Vec<Value> = addresses.into_iter().map(|address| call.load(element, address, access)).collect();
    call.give_members(&lanes)
}

fn store_matrix(call: &mut Call) -> Result<Value> {
    let [matrix] = call.leading()?;
    let (addresses, access) = matrix_elements(call, call.ty(matrix), 1)?;
    call.lanes_of(matrix)?.into_iter().zip(addresses).for_each(|(lane, address)| call.store(address, lane, access));
    call.nothing()
}
