//! Which function calls which.

use super::strong_components;
use crate::*;

pub struct CallGraph {
    callees: SecondaryMap<FunctionId, Vec<FunctionId>>,
    callees_first: Vec<FunctionId>,
    recursive: Option<FunctionId>,
}

impl CallGraph {
    pub fn new(module: &Module) -> CallGraph {
        let mut callees = SecondaryMap::<FunctionId, Vec<FunctionId>>::new();
        for (caller, body) in module.bodies() {
            let callee = |id: InstId| if let Inst::Call { callee, .. } = body[id].inst { Some(callee) } else { None };
            callees[caller].extend(body.of_kinds(Kinds::CALL).filter_map(callee));
            callees[caller].sort_unstable();
            callees[caller].dedup();
        }
        let (mut callees_first, mut recursive) = (Vec::new(), None);
        let roots = module.live_functions().map(|(id, _)| id.index());
        let successors = |caller| callees[FunctionId::new(caller)].iter().map(|callee| callee.index());
        strong_components(module.functions.len(), roots, successors, |component| {
            let first = FunctionId::new(component[0]);
            if component.len() > 1 || callees[first].binary_search(&first).is_ok() {
                recursive.get_or_insert(first);
            }
            callees_first.extend(component.iter().map(|&index| FunctionId::new(index)));
        });
        CallGraph { callees, callees_first, recursive }
    }

    /// Each function that `caller` calls, once.
    pub fn callees(&self, caller: FunctionId) -> &[FunctionId] {
        &self.callees[caller]
    }

    /// Every function, after those that it calls, recursion aside.
    pub fn callees_first(&self) -> &[FunctionId] {
        &self.callees_first
    }

    /// A function that can call itself, if there is one.
    pub fn recursive(&self) -> Option<FunctionId> {
        self.recursive
    }
}
