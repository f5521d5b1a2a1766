//! One kernel: its signature, its statements and its launch.

use crate::memory::{Place, SLAB_BYTES};
use crate::types::*;
use crate::values::INPUT_BYTES;
use crate::writer::{Val, Writer};
use crate::{Features, Settings};
use std::collections::BTreeSet;

/// A kernel takes its output, a slab for each work-item's objects, and its input.
pub struct Kernel {
    pub name: String,
    pub(crate) text: String,
    pub(crate) declarations: BTreeSet<String>,
    pub(crate) outputs: u32,
    pub(crate) slab: Vec<u64>,
    pub(crate) input: Vec<u64>,
    /// The bytes of a struct that is passed by value, and whose first member points to the input.
    pub(crate) record: Option<Vec<u64>>,
}

impl Kernel {
    /// The same seed and settings give the same kernel.
    pub fn new(seed: u64, settings: &Settings) -> Kernel {
        let mut writer = Writer::new(seed, settings);
        let record = (writer.has(Features::ARGUMENTS) && writer.one_in(2)).then(|| writer.record());
        let (id, slots) = (writer.work_item("get_global_id"), Ty::array(settings.statements, I64));
        for index in 0..settings.statements {
            writer.statement();
            if index + 1 == settings.statements {
                writer.frame.places.clone().iter().for_each(|place| writer.read_part(place));
            }
            let out = Val::new(&Ty::Pointer(GLOBAL), "%out");
            let slot = writer.gep(true, &slots, &out, vec![id.clone(), Val::new(&I32, index)]);
            let hash = std::mem::replace(&mut writer.frame.hash, Val::new(&I64, 0));
            writer.line(format_args!("store {hash}, {slot}, align 8"));
        }
        let items = settings.work_items();
        let slab = (0..items * SLAB_BYTES / 8).map(|_| writer.random.u64(..)).collect();
        let input = (0..items + INPUT_BYTES / 8).map(|_| writer.input_word()).collect();
        let words = record.as_ref().map(|(_, size)| (0..size / 8).map(|_| writer.input_word()).collect());
        let Writer { name, types, definitions, declarations, frame, .. } = writer;
        let last = record.map_or("ptr addrspace(1) %in".into(), |(param, _)| param);
        let text = format!(
            "{types}{definitions}define spir_kernel void @{name}(ptr addrspace(1) %out, ptr addrspace(1) %slab, {last}) {{\n\
             entry:\n{}{}  ret void\n}}\n",
            frame.entry, frame.text
        );
        Kernel { name, text, declarations, outputs: items * settings.statements, slab, input, record: words }
    }
}

impl Writer {
    /// Takes the input's address from a struct that is passed by value. Gives that parameter and its size.
    fn record(&mut self) -> (String, u32) {
        let rest = std::iter::repeat_with(|| self.aggregate_type()).find(Ty::is_plain).unwrap_or(I32);
        let ty = Ty::tuple(vec![Ty::Pointer(GLOBAL), rest.clone()]);
        let (size, align) = (self.layout.size(&ty), self.layout.align(&ty));
        if self.one_in(2) {
            self.frame.entry +=
                &format!("  %in = extractvalue {ty} %record, 0\n  %rest = extractvalue {ty} %record, 1\n");
            self.keep(Val::new(&rest, "%rest"));
            return (format!("{ty} %record"), size);
        }
        self.frame.entry += "  %in = load ptr addrspace(1), ptr %record, align 8\n";
        let pointer = self.gep(
            true,
            &ty,
            &Val::new(&Ty::Pointer(PRIVATE), "%record"),
            vec![Val::new(&I32, 0), Val::new(&I32, 1)],
        );
        self.frame.places.push(Place { pointer, align: self.layout.align(&rest), ty: rest, is_lasting: true });
        (format!("ptr byval({ty}) align {align} %record"), size)
    }

    /// Random bits, with some of the patterns at which arithmetic goes wrong.
    fn input_word(&mut self) -> u64 {
        match self.below(8) {
            0 => self.pick(&[0, u64::MAX, 1 << 63, u64::MAX >> 1, 1 << 31, 0x7FFF_FFFF, 0x8080_8080_8080_8080]),
            1 => self.random.i64(-40..40) as u64,
            _ => self.random.u64(..),
        }
    }
}
