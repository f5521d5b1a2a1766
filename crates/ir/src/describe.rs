//! Types and instructions as error messages name them: in LLVM's words.

use crate::*;

impl Module {
    /// The type in LLVM's spelling, shortened where it is long.
    pub fn describe(&self, ty: Type) -> String {
        self.describe_to_depth(ty, 4)
    }

    fn describe_to_depth(&self, ty: Type, depth: u32) -> String {
        const SHOWN_MEMBERS: usize = 6;
        let Some(depth) = depth.checked_sub(1) else { return "…".into() };
        let inner = |ty: Type| self.describe_to_depth(ty, depth);
        match self.types.kind(ty) {
            TypeKind::Void => "void".into(),
            TypeKind::Int(bits) => format!("i{bits}"),
            TypeKind::Float(float) => float.name().into(),
            TypeKind::Pointer(Space::PRIVATE) => "ptr".into(),
            TypeKind::Pointer(space) => format!("ptr addrspace({})", space.0),
            TypeKind::TypedPointer { space, pointee } => format!("{} addrspace({})*", inner(pointee), space.0),
            TypeKind::Vector { element, lanes } => format!("<{lanes} x {}>", inner(element)),
            TypeKind::Array { element, len } => format!("[{len} x {}]", inner(element)),
            TypeKind::Struct(id) => match &self.types[id] {
                StructType { name: Some(name), .. } if !name.is_none() => format!("%{}", &self.strings[*name]),
                StructType { members, packed, .. } => {
                    let mut shown: Vec<String> = members.iter().take(SHOWN_MEMBERS).map(|&ty| inner(ty)).collect();
                    shown.extend((members.len() > SHOWN_MEMBERS).then(|| "…".into()));
                    let (open, close) = if *packed { ("<{", "}>") } else { ("{", "}") };
                    format!("{open} {} {close}", shown.join(", "))
                }
            },
            TypeKind::Handle(Handle::Image(_)) => "image".into(),
            TypeKind::Handle(Handle::Sampler) => "sampler".into(),
            TypeKind::Handle(Handle::Event) => "event".into(),
            TypeKind::Foreign(text) => self.strings[text].into(),
        }
    }
}

impl Inst {
    pub fn name(&self) -> &'static str {
        match self {
            Inst::Param => "parameter",
            Inst::Binary { op, .. } => op.name(),
            Inst::Negate { .. } => "fneg",
            Inst::IntCompare { .. } => "icmp",
            Inst::FloatCompare { .. } => "fcmp",
            Inst::Cast { op, .. } => op.name(),
            Inst::Select { .. } => "select",
            Inst::Freeze { .. } => "freeze",
            Inst::Phi { .. } => "phi",
            Inst::Extract { .. } => "extractvalue",
            Inst::Insert { .. } => "insertvalue",
            Inst::Construct { .. } => "construct",
            Inst::ExtractLane { .. } => "extractelement",
            Inst::InsertLane { .. } => "insertelement",
            Inst::Shuffle { .. } => "shufflevector",
            Inst::Alloca { .. } => "alloca",
            Inst::Gep { .. } => "getelementptr",
            Inst::Load { .. } => "load",
            Inst::Store { .. } => "store",
            Inst::Copy { may_overlap: false, .. } => "memcpy",
            Inst::Copy { may_overlap: true, .. } => "memmove",
            Inst::Fill { .. } => "memset",
            Inst::Lifetime { .. } => "lifetime",
            Inst::AtomicUpdate { .. } => "atomicrmw",
            Inst::CompareExchange { .. } => "cmpxchg",
            Inst::Fence { .. } => "fence",
            Inst::Call { .. } => "call",
            Inst::CallIndirect { .. } => "call through a pointer",
            Inst::Builtin { builtin, .. } => builtin.name(),
            Inst::Debug { .. } => "debug record",
            Inst::Jump { .. } | Inst::Branch { .. } => "br",
            Inst::Switch { .. } => "switch",
            Inst::Return { .. } => "ret",
            Inst::Unreachable => "unreachable",
        }
    }
}
