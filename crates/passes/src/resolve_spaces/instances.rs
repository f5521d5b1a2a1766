//! Gives a function one copy for each mix of spaces that it is called with, up to a limit.

use super::infer::Inference;
use super::set::Spaces;
use planish_ir::*;
use smallvec::SmallVec;

/// Past this many copies of a function, one more serves all other calls by testing tags.
const COPIES: usize = 8;

#[derive(Clone)]
pub struct Instance {
    pub original: FunctionId,
    /// The first instance takes the original's place.
    pub id: FunctionId,
    pub params: Vec<Spaces>,
}

pub struct Instances<'i> {
    inference: &'i Inference,
    /// In the order in which they were asked for.
    pub all: Vec<Instance>,
    /// Positions in `all`.
    by_original: SecondaryMap<FunctionId, SmallVec<usize, 2>>,
}

impl<'i> Instances<'i> {
    /// Starts with the functions that are called from outside.
    pub fn new(module: &Module, inference: &'i Inference) -> Instances<'i> {
        let mut instances = Instances { inference, all: Vec::new(), by_original: SecondaryMap::new() };
        for (id, _) in module.bodies() {
            if let Some(outside) = &inference.summaries[id].outside {
                let params = instances.canonical(module, id, outside.iter().map(|&each| inference.settle(each, &[])));
                instances.add(Instance { original: id, id, params });
            }
        }
        instances
    }

    /// The instance that takes arguments in these spaces.
    pub fn serve(&mut self, module: &mut Module, original: FunctionId, args: &[Spaces]) -> &Instance {
        let mut params = self.canonical(module, original, args.iter().copied());
        if self.find(original, &params).is_none() && self.by_original[original].len() >= COPIES {
            let all = self.inference.summaries[original].params.iter().map(|&each| self.inference.settle(each, &[]));
            params = self.canonical(module, original, all);
        }
        let position = self.find(original, &params).unwrap_or_else(|| {
            let id = match self.by_original[original].is_empty() {
                true => original,
                false => module.functions.push(Function::new(Name::NONE, Linkage::Internal, [], Type::VOID)),
            };
            self.add(Instance { original, id, params })
        });
        &self.all[position]
    }

    pub fn has_any(&self, original: FunctionId) -> bool {
        !self.by_original[original].is_empty()
    }

    fn find(&self, original: FunctionId, params: &[Spaces]) -> Option<usize> {
        self.by_original[original].iter().copied().find(|&position| self.all[position].params == params)
    }

    fn add(&mut self, instance: Instance) -> usize {
        self.by_original[instance.original].push(self.all.len());
        self.all.push(instance);
        self.all.len() - 1
    }

    /// Null alone makes no copy: it joins a space that some other call passes.
    fn canonical(&self, module: &Module, original: FunctionId, args: impl Iterator<Item = Spaces>) -> Vec<Spaces> {
        let params = module.functions[original].params.iter().zip(&self.inference.summaries[original].params);
        let canonical = |((param, &all), arg): ((&Param, &Spaces), Spaces)| {
            let all = self.inference.settle(all, &[]);
            match arg.meets(Spaces::NAMED) {
                _ if param.by_value.is_some() => Spaces::PRIVATE,
                // With null, a GEP on it would need a tag.
                true if !arg.meets(Spaces::GLOBAL) && self.inference.tagged.contains(&true) => arg,
                true => arg | (all & Spaces::NULL),
                false => all.named().next().map_or(Spaces::NONE, Spaces::of) | (all & Spaces::NULL),
            }
        };
        params.zip(args).map(canonical).collect()
    }
}
