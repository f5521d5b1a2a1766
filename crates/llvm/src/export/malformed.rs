//! Refuses what LLVM would not read back, among the things that only LLVM cares about and the IR's verifier leaves
//! alone. The contents of metadata are not checked.

use super::noted;
use crate::attribute;
use crate::handle::is_metadata;
use planish_ir::*;
use rustc_hash::FxHashSet;

pub fn refuse(module: &Module) -> Result<()> {
    module.types.all().filter_map(|ty| module.types.space(ty)).try_for_each(address_space)?;
    module
        .live_globals()
        .try_for_each(|(_, global)| variable(module, global).map_err(|error| error.at(global.place)))?;
    let mut checked = FxHashSet::default();
    module.live_functions().try_for_each(|(id, each)| {
        let done = function(module, id, &mut checked);
        done.map_err(|error| error.at(each.place).in_function(module.function_name(id)))
    })
}

fn address_space(Space(number): Space) -> Result<()> {
    if number < 1 << 24 { Ok(()) } else { Err(invalid!("address space {number} does not fit LLVM's 24 bits")) }
}

fn variable(module: &Module, global: &Global) -> Result<()> {
    let is_zero = |value: Const| module.is_zero(value);
    address_space(global.space)?;
    if global.linkage == Linkage::Common && (global.constant || !global.initializer.is_none_or(is_zero)) {
        Err(invalid!("a `common` variable must be writable, and start as zero"))
    } else {
        Ok(())
    }
}

/// `checked` holds the callees and notes of the calls that have been seen.
fn function(module: &Module, id: FunctionId, checked: &mut FxHashSet<(Option<FunctionId>, Notes)>) -> Result<()> {
    let function = &module.functions[id];
    if function.variadic && function.kernel.is_some() {
        return Err(invalid!("a kernel cannot take variable arguments"));
    }
    let mut types = function.params.iter().map(|param| param.ty).filter(|_| !is_intrinsic(module, id));
    if is_metadata(module, function.result) || types.any(|ty| is_metadata(module, ty)) {
        return Err(invalid!("only an intrinsic's parameter can have the type `metadata`"));
    }
    attributes(module, Some(id), function.notes)?;
    for param in &function.params {
        noted(module, param.notes)
            .try_for_each(|(_, text)| attribute(module, Some(id), text, Slot::Argument(0), Some(param.ty)))?;
    }
    let Some(body) = &function.body else { return Ok(()) };
    for data in body.placed().map(|inst| &body[inst]) {
        let done = match data.inst {
            Inst::Load { access, .. } => accessed(module, data.ty, access),
            Inst::AtomicUpdate { access, .. } | Inst::CompareExchange { access, .. }
                if access.atomic.is_some_and(|atomic| atomic.order == Order::Unordered) =>
            {
                Err(invalid!("`{}` cannot be `unordered`", data.inst.name()))
            }
            Inst::Store { value, access, .. }
            | Inst::AtomicUpdate { value, access, .. }
            | Inst::CompareExchange { new: value, access, .. } => accessed(module, module.type_of(body, value), access),
            Inst::Call { callee, .. } if data.notes != Notes::NONE && checked.insert((Some(callee), data.notes)) => {
                attributes(module, Some(callee), data.notes)
            }
            Inst::CallIndirect { .. } | Inst::Copy { .. } | Inst::Fill { .. } | Inst::Lifetime { .. }
                if checked.insert((None, data.notes)) =>
            {
                attributes(module, None, data.notes)
            }
            Inst::Gep { source, indices, .. } => member_indices(module, body, source, &body[indices]),
            _ => Ok(()),
        };
        done.map_err(|error| error.at(data.place))?;
    }
    Ok(())
}

fn accessed(module: &Module, ty: Type, access: Access) -> Result<()> {
    let is_whole = |bits: u32| bits >= 8 && bits.is_power_of_two();
    match module.types.kind(ty) {
        TypeKind::Foreign(text) if matches!(&module.strings[text], "token" | "metadata") => {
            Err(invalid!("memory cannot hold a `{}`", &module.strings[text]))
        }
        _ if access.atomic.is_some() && !is_whole(module.types.bits(ty)) => {
            Err(invalid!("an atomic access needs a power of two of bytes, which {} is not", module.describe(ty)))
        }
        _ => Ok(()),
    }
}

fn is_intrinsic(module: &Module, id: FunctionId) -> bool {
    module.function_name(id).starts_with("llvm.")
}

/// Those of a function, or of a call of it. A call through a pointer, and one that became an instruction, name none.
fn attributes(module: &Module, id: Option<FunctionId>, notes: Notes) -> Result<()> {
    let function = id.map(|id| &module.functions[id]);
    noted(module, notes).try_for_each(|(slot, text)| match slot {
        Slot::Own => attribute(module, id, text, slot, None),
        Slot::Result => attribute(module, id, text, slot, function.map(|function| function.result)),
        Slot::Argument(index) => attribute(
            module,
            id,
            text,
            slot,
            function.and_then(|function| Some(function.params.get(index as usize)?.ty)),
        ),
        Slot::Prefix
            if text.strip_prefix("cc").is_some_and(|number| number.parse().is_ok_and(|number: u64| number > 1023)) =>
        {
            Err(invalid!("there is no calling convention `{text}`"))
        }
        Slot::Prefix | Slot::Suffix => Ok(()),
    })
}

/// `ty` is that of the value which the attribute is on.
fn attribute(module: &Module, owner: Option<FunctionId>, text: &str, slot: Slot, ty: Option<Type>) -> Result<()> {
    let (types, (keyword, arguments)) = (&module.types, attribute::split(text));
    let number = || crate::bitcode::attribute_number(keyword, arguments, 23);
    let is_on_pointer = || !ty.is_some_and(|ty| types.is_int(ty) || types.is_float(ty) || types.is_aggregate(ty));
    let fits = match keyword {
        "" => text.strip_prefix("\"frame-pointer\"=").is_none_or(|value| {
            matches!(value.trim_matches('"'), "all" | "none" | "reserved" | "non-leaf" | "non-leaf-no-reserve")
        }),
        "unnamed_addr" | "local_unnamed_addr" => slot == Slot::Own && arguments.is_empty(),
        "addrspace" => slot == Slot::Own && arguments.parse().is_ok_and(|number| address_space(Space(number)).is_ok()),
        _ if attribute::code(keyword).is_none() => return Err(unsupported!("the attribute `{text}` is not known")),
        _ if !may_stand(keyword, slot) || !has_its_form(keyword, arguments) => false,
        "dereferenceable" | "dereferenceable_or_null" => number().is_some_and(|bytes| bytes > 0) && is_on_pointer(),
        "captures" => number().is_some() && is_on_pointer(),
        "memory" | "nofpclass" | "allockind" | "denormal_fpenv" => number().is_some(),
        "nonnull" | "nocapture" | "readnone" | "readonly" | "writeonly" | "writable" => is_on_pointer(),
        "align" | "noalias" => is_on_pointer(),
        "immarg" | "elementtype" => owner.is_none_or(|owner| is_intrinsic(module, owner)),
        _ => true,
    };
    if fits { Ok(()) } else { Err(invalid!("the attribute `{text}` is not valid here")) }
}

fn may_stand(keyword: &str, slot: Slot) -> bool {
    match keyword {
        "align" | "alignstack" | "nofree" => true,
        "readnone" | "readonly" | "writeonly" | "preallocated" => slot != Slot::Result,
        "inreg"
        | "noalias"
        | "signext"
        | "zeroext"
        | "noext"
        | "nonnull"
        | "noundef"
        | "nofpclass"
        | "range"
        | "dereferenceable"
        | "dereferenceable_or_null" => slot != Slot::Own,
        "nest" | "nocapture" | "captures" | "returned" | "swiftself" | "swifterror" | "swiftasync" | "immarg"
        | "allocalign" | "allocptr" | "writable" | "dead_on_unwind" | "dead_on_return" | "initializes" | "byval"
        | "sret" | "byref" | "inalloca" | "elementtype" => matches!(slot, Slot::Argument(_)),
        _ => slot == Slot::Own,
    }
}

fn has_its_form(keyword: &str, arguments: &str) -> bool {
    match keyword {
        _ if attribute::takes_type(keyword) => arguments.starts_with(|first: char| !first.is_ascii_digit()),
        "uwtable" | "dead_on_return" => true,
        "align"
        | "alignstack"
        | "dereferenceable"
        | "dereferenceable_or_null"
        | "allocsize"
        | "vscale_range"
        | "allockind"
        | "memory"
        | "nofpclass"
        | "range"
        | "initializes"
        | "captures"
        | "denormal_fpenv" => !arguments.is_empty(),
        _ => arguments.is_empty(),
    }
}

fn member_indices(module: &Module, body: &Body, source: Type, indices: &[Value]) -> Result<()> {
    let mut outer = source;
    for &index in indices.iter().skip(1) {
        let is_struct = matches!(module.types.kind(outer), TypeKind::Struct(_));
        if is_struct && module.types.scalar(module.type_of(body, index)) != Type::I32 {
            return Err(invalid!("a `getelementptr` must name a struct's member with an i32"));
        }
        outer = address::gep_target(module, outer, &[index, index]).expect("a verified GEP names a place");
    }
    Ok(())
}
