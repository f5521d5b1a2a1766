//! Gives `printf` its format and its `%s` arguments as whole strings in constant memory, as OpenCL demands.
//! Front ends for other languages keep them in global memory, or inside larger constants.
//! A string that is only known at run time stays where it is.

use crate::choices::{Twins, alternatives};
use crate::*;
use planish_ir::address::{Address, Offset};
use planish_ir::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub const PASS: Pass = Pass {
    name: "constant-strings",
    promise: "Each string that `printf` takes is a variable in constant memory, if its text is known.",
    run: |module, _| run(module),
    find: None,
};

pub fn run(module: &mut Module) -> Result<()> {
    let mut strings = Strings::default();
    for function in module.defined_where(&|body| body.has(Kinds::PRINTF)) {
        module.edit(function, |build| {
            let calls = build.body.of_kinds(Kinds::PRINTF);
            let mut twins = Twins::new(build.module.types.pointer(Space::CONSTANT));
            calls.for_each(|call| move_arguments(build, &mut strings, &mut twins, call));
            twins.place(&mut build.body);
            build.body.remove_dead_code();
        });
    }
    if !strings.is_empty() {
        prune::remove_unused_symbols(module);
    }
    Ok(())
}

/// The address in constant memory of the string at each offset of each variable.
type Strings = FxHashMap<(GlobalId, i64), Const>;

/// How far to look for the strings among which an argument is chosen.
const STEPS: usize = 256;

fn move_arguments(build: &mut Builder, strings: &mut Strings, twins: &mut Twins, call: InstId) {
    let Inst::Builtin { args, .. } = build.body[call].inst else { return };
    build.place = build.body[call].place;
    let format = locate(build, build.body[args][0]).map(|(_, text)| conversions(text));
    let is_string = std::iter::once(true).chain(format.into_iter().flatten().map(|letter| letter == b's'));
    for (index, _) in (0..args.len()).zip(is_string).filter(|(_, is_string)| *is_string) {
        let arg = build.body[args][index];
        let are_known = |pointers: SmallVec<Value, 8>| pointers.iter().all(|&pointer| locate(build, pointer).is_some());
        if alternatives(&build.body, arg, STEPS).is_some_and(are_known) {
            build.body[args][index] = twins.of(build, arg, &mut |build, pointer| whole_string(build, strings, pointer));
        }
    }
}

/// The variable and offset of a constant string, and its text with the closing zero.
fn locate<'b>(build: &'b Builder, pointer: Value) -> Option<((GlobalId, i64), &'b [u8])> {
    let address = Address::decompose(build.module, &build.body, pointer);
    let (id, Offset { constant: offset, terms }) = (address.global(build.module)?, address.offset);
    let global = &build.module.globals[id];
    let initializer =
        global.initializer.filter(|_| terms.is_empty() && (global.constant || global.space == Space::CONSTANT));
    Some(((id, offset), text_at(build.module, initializer?, u64::try_from(offset).ok()?)?))
}

/// A variable in constant memory that holds just the string at `pointer`.
fn whole_string(build: &mut Builder, strings: &mut Strings, pointer: Value) -> Value {
    let (place @ (id, offset), text) = locate(build, pointer).expect("only known strings are moved");
    if let Some(&known) = strings.get(&place) {
        return known.into();
    }
    let (text, module) = (text.to_vec(), &mut *build.module);
    let ty = module.types.array(Type::I8, text.len() as u64);
    if (offset, module.globals[id].ty, module.globals[id].space) == (0, ty, Space::CONSTANT) {
        return module.address_of(id).into();
    }
    let (name, initializer) = (module.strings.suffixed(module.globals[id].name, ".text"), module.byte_array(ty, &text));
    let copy = Global::new(name, ty, Space::CONSTANT, Some(initializer), build.place);
    let copy = module.globals.push(Global { constant: true, ..copy });
    (*strings.entry(place).or_insert(module.address_of(copy))).into()
}

/// The bytes from `offset` up to and with the first zero, if they lie in one array.
fn text_at(module: &Module, constant: Const, offset: u64) -> Option<&[u8]> {
    let (types, ty) = (&module.types, module.constants.ty(constant));
    match &module.constants[constant] {
        Constant::Null if offset < types.size(ty) => Some(&[0]),
        Constant::Bytes(bytes) => {
            Some(std::ffi::CStr::from_bytes_until_nul(bytes.get(offset as usize..)?).ok()?.to_bytes_with_nul())
        }
        Constant::Members(members) if types.is_aggregate(ty) => {
            let index = types.member_at(ty, offset);
            let (_, start) = types.member(ty, index)?;
            text_at(module, members[index as usize], offset - start)
        }
        _ => None,
    }
}

/// The letter of each conversion in a format, in the order of their arguments.
fn conversions(format: &[u8]) -> Vec<u8> {
    let (mut bytes, mut letters) = (format.iter().copied(), Vec::new());
    while bytes.any(|byte| byte == b'%') {
        letters.extend(bytes.find(|byte| b"%diouxXfFeEgGaAcsp".contains(byte)).filter(|&letter| letter != b'%'));
    }
    letters
}
