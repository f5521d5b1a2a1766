//! Functions that only call another, so that what is seen from outside and what the module calls can differ.

use crate::*;

impl Module {
    /// Gives `function` a body that only calls `callee`, whose signature is the same.
    pub fn forward(&mut self, function: FunctionId, callee: FunctionId) {
        let inner = self.functions[callee].body.iter();
        let names: Vec<Name> = inner.flat_map(|body| body.params.iter().map(|&param| body[param].name)).collect();
        self.define(function, |build| {
            let params = build.body.params.to_vec();
            params.iter().zip(names).for_each(|(&param, name)| build.body[param].name = name);
            let result = build.call(callee, &params.into_iter().map(Value::from).collect::<Vec<Value>>());
            build.ret((build.ty(result) != Type::VOID).then_some(result));
        });
    }

    /// Moves the body of each `wanted` function that the module calls into a new internal one, and calls that
    /// instead. Gives each such pair.
    pub fn split_entries(&mut self, wanted: &dyn Fn(FunctionId, &Function) -> bool) -> Vec<(FunctionId, FunctionId)> {
        let mut entries = self.defined();
        entries.retain(|&id| wanted(id, &self.functions[id]));
        let mut called = EntitySet::new();
        for (_, body) in self.bodies().filter(|_| !entries.is_empty()) {
            body.of_kinds(Kinds::CALL).for_each(|id| {
                if let Inst::Call { callee, .. } = body[id].inst {
                    called.insert(callee);
                }
            });
        }
        entries.retain(|&id| called.contains(id));
        let mut inner_of = SecondaryMap::new();
        let split = |entry: FunctionId| {
            let (body, outer) = (self.functions[entry].body.take(), self.functions[entry].clone());
            let name = self.strings.suffixed(outer.name, ".body");
            let inner = self.functions.push(Function { name, linkage: Linkage::Internal, kernel: None, body, ..outer });
            self.forward(entry, inner);
            inner_of[entry] = Some(inner);
            (entry, inner)
        };
        let pairs: Vec<_> = entries.into_iter().map(split).collect();
        for data in self.bodies_mut().filter(|_| !pairs.is_empty()).flat_map(|body| body.insts.values_mut()) {
            if let Inst::Call { callee, .. } = &mut data.inst {
                *callee = inner_of[*callee].unwrap_or(*callee);
            }
        }
        pairs
    }
}
