//! Checks a launch against the kernel that it names.

use crate::{Argument, Launch};
use planish_ir::*;

impl Launch {
    /// The kernel, if the launch fits it. An error's place is the launch's line in its own file.
    pub fn fit(&self, module: &Module) -> Result<FunctionId> {
        let kernels =
            || module.live_functions().filter(|(_, function)| function.kernel.is_some() && function.body.is_some());
        let Some((id, kernel)) = kernels().find(|&(id, _)| module.function_name(id) == self.kernel) else {
            let help = self.suggestion(&kernels().map(|(id, _)| module.function_name(id)).collect::<Vec<_>>());
            return Err(invalid!("the module has no kernel named `{}`", self.kernel).help(help).at(self.place));
        };
        self.fit_kernel(module, kernel).map_err(|message| invalid!("{}: {message}", self.name).at(self.place))?;
        Ok(id)
    }

    fn suggestion(&self, kernels: &[&str]) -> String {
        const MOST_LISTED: usize = 20;
        // A comparison costs the product of the two lengths.
        const LONGEST_COMPARED: usize = 256;
        let compared = kernels.iter().filter(|name| name.len().max(self.kernel.len()) <= LONGEST_COMPARED);
        match compared.map(|name| (strsim::damerau_levenshtein(name, &self.kernel), name)).min() {
            Some((edits, name)) if edits <= name.len() / 3 => format!("did you mean `{}`?", name.escape_debug()),
            _ if kernels.is_empty() => "the module has no kernel".into(),
            _ if kernels.len() <= MOST_LISTED => format!("its kernels are: {}", kernels.join(", ")),
            _ => format!("among its kernels are: {}", kernels[..MOST_LISTED].join(", ")),
        }
    }

    fn fit_kernel(&self, module: &Module, kernel: &Function) -> Result<(), String> {
        if let Some(required) = kernel.kernel.as_ref().and_then(|modes| modes.required_group_size)
            && self.range.local.is_some_and(|local| local != required.map(u64::from))
        {
            return Err(format!("`local` does not fit; the kernel requires {required:?}"));
        }
        let name = |index: usize| {
            let name = kernel.body.as_ref().map_or("", |body| &module.strings[body[body.params[index]].name]);
            if name.is_empty() { format!("argument {index}") } else { format!("argument {index} (`{name}`)") }
        };
        for (index, param) in kernel.params.iter().enumerate() {
            let wanted = Wanted::by(module, param);
            match self.args.get(index) {
                Some(argument) if wanted.is_met_by(argument) => {
                    check_pointers(module, argument).map_err(|fault| format!("{}: {fault}", name(index)))?
                }
                Some(argument) => {
                    return Err(format!(
                        "{} is {}; expected {}",
                        name(index),
                        describe(argument),
                        wanted.describe(module)
                    ));
                }
                None => return Err(format!("{} is missing; expected {}", name(index), wanted.describe(module))),
            }
        }
        match kernel.params.len() {
            count if count < self.args.len() => {
                Err(format!("argument {count} is one too many; the kernel takes {count}"))
            }
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy)]
enum Wanted {
    Buffer,
    Local,
    Value { ty: Type, size: u64 },
    Handle(Type),
}

impl Wanted {
    fn by(module: &Module, param: &Param) -> Wanted {
        match module.types.kind(param.ty) {
            TypeKind::Pointer(Space::LOCAL) => Wanted::Local,
            TypeKind::Pointer(_) if param.by_value.is_none() => Wanted::Buffer,
            TypeKind::Handle(_) => Wanted::Handle(param.ty),
            _ => {
                let ty = param.by_value.unwrap_or(param.ty);
                Wanted::Value { ty, size: module.types.size(ty) }
            }
        }
    }

    fn is_met_by(self, argument: &Argument) -> bool {
        match (self, argument) {
            (Wanted::Value { size, .. }, Argument::Value { bytes, .. }) => bytes.len() as u64 == size,
            (Wanted::Buffer, Argument::Buffer(_)) | (Wanted::Local, Argument::Local(_)) => true,
            _ => false,
        }
    }

    fn describe(self, module: &Module) -> String {
        match self {
            Wanted::Buffer => "a `buffer` or a `count`".into(),
            Wanted::Local => "a size of `local` memory".into(),
            Wanted::Value { ty, size } => format!("a `value` of {size} bytes, for {}", module.describe(ty)),
            Wanted::Handle(ty) => format!("an object of type {}, which a launch file cannot give", module.describe(ty)),
        }
    }
}

fn describe(argument: &Argument) -> String {
    match argument {
        Argument::Buffer(_) => "a buffer".into(),
        Argument::Value { bytes, .. } => format!("a value of {} bytes", bytes.len()),
        Argument::Local(_) => "local memory".into(),
    }
}

fn check_pointers(module: &Module, argument: &Argument) -> Result<(), String> {
    let Argument::Value { bytes, pointers } = argument else { return Ok(()) };
    let mut free = 0;
    for &(offset, _) in pointers {
        let end = offset.saturating_add(module.pointer_bits() as usize / 8);
        if offset < free || end > bytes.len() {
            return Err(format!(
                "the pointer at {offset} overlaps another, or ends past the value's {} bytes",
                bytes.len()
            ));
        }
        free = end;
    }
    Ok(())
}
