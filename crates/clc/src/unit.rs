//! The file as a whole: the names, types and helpers that its functions share, and what it needs of a driver.

use crate::names::{self, Names};
use crate::types::Spellings;
use crate::{Options, Standard, function, reserved};
use planish_ir::analysis::{CallGraph, Pointees};
use planish_ir::*;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;
use std::rc::Rc;

/// clang's name for the body of a kernel. A driver's clang makes the same one.
const KERNEL_BODY_PREFIX: &str = "__clang_ocl_kern_imp_";

/// Printing never stops: what cannot be expressed is recorded with [`Unit::fail`], and the text is thrown away.
pub struct Unit<'m> {
    pub module: &'m Module,
    pub options: Options,
    pub pointees: Pointees,
    pub names: Names,
    pub function_names: SecondaryMap<FunctionId, Rc<str>>,
    pub global_names: SecondaryMap<GlobalId, Rc<str>>,
    pub used_globals: EntitySet<GlobalId>,
    pub has_local_memory: bool,
    pub has_global_variables: bool,
    has_barrier: Option<bool>,
    has_escaping_strays: Option<bool>,
    /// The functions that reach a `printf`, among those written so far.
    printing: EntitySet<FunctionId>,
    pub spellings: Spellings,
    /// Each after those that it uses.
    pub typedefs: String,
    /// How many more scalars of aggregate constants may be printed.
    pub scalars_left: u64,
    /// Where in the input the printing is.
    pub place: Place,
    /// Names of kernels, exports and imports that a driver may also have.
    overridden: Interner<&'m str>,
    /// Samplers and helper functions, and their names by their text.
    helper_text: String,
    helpers: FxHashMap<String, Rc<str>>,
    standard: Standard,
    extensions: BTreeSet<&'static str>,
    silenced: BTreeSet<&'static str>,
    error: Option<Error>,
}

impl<'m> Unit<'m> {
    pub fn new(module: &'m Module, options: Options) -> Unit<'m> {
        let stated_scalars = |constant| match &module.constants[constant] {
            Constant::Bytes(bytes) => bytes.len() as u64,
            other => other.operands().len() as u64,
        };
        Unit {
            module,
            options,
            pointees: Pointees::new(module),
            names: Names::default(),
            function_names: SecondaryMap::new(),
            global_names: SecondaryMap::new(),
            used_globals: EntitySet::new(),
            has_local_memory: module.live_globals().any(|(_, global)| global.space == Space::LOCAL),
            has_global_variables: module.live_globals().any(|(_, global)| global.space == Space::GLOBAL),
            has_barrier: None,
            has_escaping_strays: None,
            printing: EntitySet::new(),
            spellings: Spellings::new(module),
            typedefs: String::new(),
            helper_text: String::new(),
            scalars_left: limits::EXPANDED_SCALARS + 4 * module.constants.all().map(stated_scalars).sum::<u64>(),
            place: Place::UNKNOWN,
            overridden: Interner::default(),
            helpers: FxHashMap::default(),
            standard: options.standard.unwrap_or(Standard::Cl12),
            extensions: BTreeSet::new(),
            silenced: BTreeSet::new(),
            error: None,
        }
    }

    pub fn write(mut self) -> Result<String> {
        let module = self.module;
        let calls = CallGraph::new(module);
        if let Some(id) = calls.recursive() {
            let error = unsupported!("@{} calls itself, and OpenCL C has no recursion", module.function_name(id));
            return Err(error.at(module.functions[id].place));
        }
        self.name_symbols()?;
        let mut functions = String::new();
        for id in needed_functions(module, &calls) {
            if has_printf(&module.functions[id]) || calls.callees(id).iter().any(|&id| self.printing.contains(id)) {
                self.printing.insert(id);
            }
            function::write(&mut self, id, &mut functions);
            self.check().map_err(|error| error.in_function(module.function_name(id)))?;
        }
        let globals = self.define_globals();
        self.check()?;
        functions.insert_str(0, &self.head(&globals));
        Ok(functions)
    }

    /// clang gives a static function a calling convention of its own. PoCL 3 rewrites the calls that lead to a `printf`
    /// without that convention, and its optimizer then deletes each path to such a call.
    pub fn is_static(&self, id: FunctionId) -> bool {
        !is_visible(self.module, &self.module.functions[id]) && !self.printing.contains(id)
    }

    /// Everything ahead of the functions.
    fn head(&self, globals: &str) -> String {
        let mut out = format!("// build options: -cl-std={}\n", self.standard.name());
        for &extension in &self.extensions {
            // Compilers warn of a pragma for an extension that needs none, or that the device has as a feature.
            match extension {
                "cl_khr_fp16" | "cl_khr_fp64" | "cl_khr_int64_base_atomics" | "cl_khr_int64_extended_atomics" => {
                    put!(out, "#pragma OPENCL EXTENSION ", extension, " : enable\n");
                }
                "cl_khr_subgroups"
                | "cl_khr_3d_image_writes"
                | "cl_khr_depth_images"
                | "cl_khr_gl_msaa_sharing"
                | "cl_khr_mipmap_image" => {
                    put!(out, "#ifdef ", extension, "\n#pragma OPENCL EXTENSION ", extension, " : enable\n#endif\n");
                }
                _ => put!(out, "// needs ", extension, '\n'),
            }
        }
        out.push_str("#pragma OPENCL FP_CONTRACT OFF\n");
        self.silenced.iter().for_each(|&warning| put!(out, "#pragma clang diagnostic ignored \"-W", warning, "\"\n"));
        let undefs: String = self.overridden.iter().map(|name| format!("#undef {name}\n")).collect();
        for section in
            [&self.typedefs, &self.helper_text, &undefs, globals].into_iter().filter(|section| !section.is_empty())
        {
            put!(out, '\n', section);
        }
        out
    }

    /// Names that code outside the module knows are taken first, as they are.
    fn name_symbols(&mut self) -> Result<()> {
        let module = self.module;
        let mut kept = FxHashSet::default();
        let kernels_first = [true, false].into_iter().flat_map(|kernels| {
            module.live_functions().filter(move |(_, function)| function.kernel.is_some() == kernels)
        });
        for (id, function) in kernels_first.filter(|(_, function)| is_visible(module, function)) {
            let name = module.function_name(id);
            match self.keep_name(name, &mut kept) {
                Some(name) => self.function_names[id] = name,
                None if function.kernel.is_some() => {
                    let error = unsupported!("OpenCL C cannot have a kernel named `{}` here", name.escape_debug());
                    return Err(error
                        .at(function.place)
                        .help("give it a name of its own that is a C identifier and no keyword"));
                }
                None => {}
            }
        }
        let keeps_name =
            |global: &Global| is_visible_variable(global) && !reserved::is_function(&module.strings[global.name]);
        for (id, global) in module.live_globals().filter(|(_, global)| keeps_name(global)) {
            self.global_names[id] = self.keep_name(&module.strings[global.name], &mut kept).unwrap_or_default();
        }
        for (id, _) in module.live_functions() {
            if self.function_names[id].is_empty() {
                let name = module.function_name(id);
                self.function_names[id] = self.choose_name(name.strip_prefix(KERNEL_BODY_PREFIX).unwrap_or(name));
            }
        }
        for (id, global) in module.live_globals() {
            if self.global_names[id].is_empty() {
                self.global_names[id] = self.choose_name(&module.strings[global.name]);
            }
        }
        Ok(())
    }

    fn keep_name(&mut self, name: &'m str, kept: &mut FxHashSet<&'m str>) -> Option<Rc<str>> {
        if !names::is_spellable(name) || !kept.insert(name) {
            return None;
        }
        self.names.take(name);
        if reserved::is_predefined(name) && !name.starts_with("_Z") {
            self.overridden.insert(name);
        }
        Some(name.into())
    }

    fn choose_name(&mut self, wanted: &str) -> Rc<str> {
        let mut name = String::new();
        self.names.choose(&mut name, wanted, None);
        name.into()
    }

    /// A free name for a definition of the writer's own, which [`reserved::is_generated`].
    pub fn generate_name(&mut self, mut stem: String, ending: &str) -> Rc<str> {
        self.names.number(&mut stem, 0, ending, None);
        stem.into()
    }

    /// Whether the module has taken the name of this built-in for a symbol of its own.
    pub fn overrides(&self, builtin: &str) -> bool {
        !self.overridden.is_empty() && self.overridden.contains(builtin)
    }

    /// The name of the definition that `text` is, once `$` is replaced by that name. It is made once.
    /// Definitions come before any `#undef`, so they can call every built-in.
    pub fn helper(&mut self, stem: &str, text: String) -> Rc<str> {
        if let Some(name) = self.helpers.get(&text) {
            return name.clone();
        }
        let name = self.generate_name(format!("planish_{stem}"), "");
        let section = if text.starts_with("typedef") { &mut self.typedefs } else { &mut self.helper_text };
        put!(*section, text.replacen('$', &name, 1), '\n');
        self.helpers.insert(text, name.clone());
        name
    }

    /// Whether anything in the module waits for other work-items.
    pub fn has_barrier(&mut self) -> bool {
        let waits = |data: &InstData| matches!(data.inst, Inst::Builtin { builtin, .. } if builtin.is_convergent());
        *self.has_barrier.get_or_insert_with(|| self.module.bodies().any(|(_, body)| body.insts.values().any(waits)))
    }

    pub fn has_escaping_strays(&mut self) -> bool {
        *self.has_escaping_strays.get_or_insert_with(|| function::strays::any_escapes(self.module))
    }

    /// Whether the user asked for OpenCL C 2.0 or later.
    pub fn has_opencl_2(&self) -> bool {
        self.options.standard >= Some(Standard::Cl20)
    }

    pub fn need_opencl_2(&mut self, construct: &str) {
        if self.options.standard == Some(Standard::Cl12) {
            let error = unsupported!("OpenCL C 1.2 cannot express {construct}");
            self.fail(error.help("ask for CL2.0 or later, or for no version"));
        }
        // Devices that have these features report 3.0, and some, such as PoCL 7, refuse 2.0.
        self.standard = self.options.standard.unwrap_or(Standard::Cl30);
    }

    pub fn need_extension(&mut self, name: &'static str) {
        self.extensions.insert(name);
    }

    /// Turns off a warning that right code would get.
    pub fn silence(&mut self, warning: &'static str) {
        self.silenced.insert(warning);
    }

    #[cold]
    pub fn fail(&mut self, error: Error) {
        self.error.get_or_insert(error.at(self.place));
    }

    #[cold]
    pub fn refuse(&mut self, construct: &str) {
        self.fail(unsupported!("OpenCL C cannot express {construct}"));
    }

    fn check(&mut self) -> Result<()> {
        self.error.take().map_or(Ok(()), Err)
    }
}

/// The visible functions and those that they call, callees first. clang leaves an unused copy of each kernel's body.
fn needed_functions(module: &Module, calls: &CallGraph) -> impl Iterator<Item = FunctionId> {
    let mut needed = EntitySet::new();
    for &id in calls.callees_first().iter().rev() {
        if needed.contains(id) || is_visible(module, &module.functions[id]) {
            needed.extend(calls.callees(id).iter().copied().chain([id]));
        }
    }
    calls.callees_first().iter().copied().filter(move |&id| needed.contains(id))
}

fn has_printf(function: &Function) -> bool {
    let is_printf = |inst| matches!(inst, Inst::Builtin { builtin: Builtin::Std(Std::Printf), .. });
    function.body.as_ref().is_some_and(|body| body.placed().any(|id| is_printf(body[id].inst)))
}

/// A definition that each module may have a copy of is not exported: C could not link two of them.
fn is_exported(linkage: Linkage) -> bool {
    !linkage.is_local()
        && !matches!(
            linkage,
            Linkage::LinkOnce | Linkage::LinkOnceOdr | Linkage::WeakOdr | Linkage::AvailableExternally
        )
}

/// Whether the host or another module can name the function.
pub fn is_visible(module: &Module, function: &Function) -> bool {
    let is_exported = is_exported(function.linkage) && !module.strings[function.name].starts_with(KERNEL_BODY_PREFIX);
    function.kernel.is_some() || function.body.is_none() || is_exported
}

/// Whether another module can name the variable.
pub fn is_visible_variable(global: &Global) -> bool {
    global.space != Space::LOCAL && (is_exported(global.linkage) || global.initializer.is_none())
}
