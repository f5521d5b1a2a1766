//! Appends instructions to a function, folding those whose result is plain.

use crate::*;
use smallvec::SmallVec;

/// Holds a function's body while it changes; the module has an empty one in its place.
pub struct Builder<'m> {
    pub module: &'m mut Module,
    pub body: Body,
    pub function: FunctionId,
    /// The block that grows.
    pub block: Block,
    /// The place that new instructions get.
    pub place: Place,
    pub(crate) new_allocas: Vec<InstId>,
    pub(crate) replacements: Replacements,
}

macro_rules! binary_shorthands {
    ($($method:ident => $op:ident),*) => {$(
        #[inline]
        pub fn $method(&mut self, left: Value, right: Value) -> Value {
            self.binary(BinaryOp::$op, left, right)
        }
    )*};
}

impl Module {
    /// Gives a function a new body, with its parameters and an entry block, which `fill` fills.
    pub fn define<T>(&mut self, function: FunctionId, fill: impl FnOnce(&mut Builder) -> T) -> T {
        self.start_body(function);
        self.edit(function, fill)
    }

    fn start_body(&mut self, function: FunctionId) {
        let (mut body, declaration) = (Body::default(), &mut self.functions[function]);
        for param in &declaration.params {
            let id = body.insts.push(InstData::new(Inst::Param, param.ty, declaration.place));
            body.params.push(id);
        }
        let entry = body.new_block(Name::NONE);
        body.order.push(entry);
        declaration.body = Some(body);
    }

    /// Opens a defined function for `change`, at the end of its entry block.
    /// Afterwards, applies each [`Builder::replace`].
    pub fn edit<T>(&mut self, function: FunctionId, change: impl FnOnce(&mut Builder) -> T) -> T {
        let mut build = self.open(function);
        let result = change(&mut build);
        build.close();
        result
    }

    #[inline(never)]
    fn open(&mut self, function: FunctionId) -> Builder<'_> {
        let place = self.functions[function].place;
        let body = std::mem::take(self.functions[function].body.as_mut().expect("only a defined function is edited"));
        let (block, replacements) = (body.entry(), Replacements::default());
        Builder { module: self, body, function, block, place, new_allocas: Vec::new(), replacements }
    }
}

impl Builder<'_> {
    #[inline(never)]
    fn close(self) {
        let Builder { module, mut body, function, new_allocas, replacements, .. } = self;
        let entry = body.entry();
        body.blocks[entry].insts.splice(..0, new_allocas);
        replacements.apply(&mut body);
        module.functions[function].body = Some(body);
    }

    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.module.type_of(&self.body, value)
    }

    pub fn param(&self, index: usize) -> Value {
        self.body.params[index].into()
    }

    /// Makes every use of `old` a use of `new`, by the end of the edit.
    #[inline]
    pub fn replace(&mut self, old: InstId, new: Value) {
        self.replacements.insert(old, new);
    }

    /// Appends the instruction as it is.
    #[inline]
    pub fn push(&mut self, inst: Inst, ty: Type) -> InstId {
        let id = self.body.insts.push(InstData::new(inst, ty, self.place));
        self.body.blocks[self.block].insts.push(id);
        id
    }

    /// Appends the instruction, unless it folds.
    #[inline]
    pub fn emit(&mut self, inst: Inst, ty: Type) -> Value {
        fold(self.module, inst, ty).unwrap_or_else(|| self.push(inst, ty).into())
    }

    /// An integer, or a vector with it in every lane.
    #[inline]
    pub fn int(&mut self, ty: Type, value: i64) -> Value {
        self.module.int(ty, value).into()
    }

    pub fn zero(&mut self, ty: Type) -> Value {
        self.module.zero(ty).into()
    }

    pub fn undef(&mut self, ty: Type) -> Value {
        self.module.undef(ty).into()
    }

    #[inline]
    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        self.emit(Inst::Binary { op, left, right }, self.ty(left))
    }

    binary_shorthands!(add => Add, sub => Sub, mul => Mul, and => And, or => Or, xor => Xor);
    binary_shorthands!(shl => Shl, lshr => LShr, ashr => AShr);

    /// An integer operation whose right operand is a number.
    pub fn binary_with(&mut self, op: BinaryOp, left: Value, right: i64) -> Value {
        let right = self.int(self.ty(left), right);
        self.binary(op, left, right)
    }

    pub fn not(&mut self, value: Value) -> Value {
        self.binary_with(BinaryOp::Xor, value, -1)
    }

    pub fn compare(&mut self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        let ty = self.module.types.shaped_like(self.ty(left), Type::BOOL);
        self.emit(Inst::IntCompare { predicate, left, right }, ty)
    }

    /// An integer comparison whose right operand is a number.
    pub fn compare_with(&mut self, predicate: IntPredicate, left: Value, right: i64) -> Value {
        let right = self.int(self.ty(left), right);
        self.compare(predicate, left, right)
    }

    pub fn float_compare(&mut self, predicate: FloatPredicate, left: Value, right: Value) -> Value {
        let ty = self.module.types.shaped_like(self.ty(left), Type::BOOL);
        self.emit(Inst::FloatCompare { predicate, left, right }, ty)
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.emit(Inst::Select { condition, if_true, if_false }, self.ty(if_true))
    }

    /// A value that already has the type stays as it is.
    pub fn cast(&mut self, op: CastOp, value: Value, to: Type) -> Value {
        if self.ty(value) == to { value } else { self.emit(Inst::Cast { op, value }, to) }
    }

    /// Truncates or extends an integer, or a vector of them.
    pub fn resize(&mut self, value: Value, to: Type, signed: bool) -> Value {
        let op = match self.module.types.bits(to) < self.module.types.bits(self.ty(value)) {
            true => CastOp::Trunc,
            false if signed => CastOp::SExt,
            false => CastOp::ZExt,
        };
        self.cast(op, value, to)
    }

    /// A member, element or lane.
    pub fn extract(&mut self, aggregate: Value, index: u32) -> Value {
        if let Some(member) = aggregate.as_const().and_then(|whole| self.module.member_of(whole, u64::from(index))) {
            return member.into();
        }
        if let Some(Inst::Construct { members }) = self.body.definition(aggregate) {
            return self.body[members][index as usize];
        }
        let ty = self.module.types.at_path(self.ty(aggregate), &[index]).expect("the index is in range");
        let path = self.body.list(&[index]);
        self.push(Inst::Extract { aggregate, path }, ty).into()
    }

    /// Every member, element or lane.
    pub fn extract_all(&mut self, aggregate: Value) -> SmallVec<Value, 8> {
        let count = self.module.types.member_count(self.ty(aggregate)) as u32;
        (0..count).map(|index| self.extract(aggregate, index)).collect()
    }

    pub fn insert(&mut self, aggregate: Value, value: Value, index: u32) -> Value {
        let path = self.body.list(&[index]);
        self.push(Inst::Insert { aggregate, value, path }, self.ty(aggregate)).into()
    }

    pub fn construct(&mut self, ty: Type, members: &[Value]) -> Value {
        let plain = |member: &Value| member.as_const().filter(|&member| self.module.constants.is_plain(member));
        if let Some(constants) = members.iter().map(plain).collect::<Option<SmallVec<Const, 8>>>() {
            return self.module.aggregate(ty, &constants).into();
        }
        let members = self.body.list(members);
        self.push(Inst::Construct { members }, ty).into()
    }

    /// `scalar` in each lane of `shape`, or as it is if `shape` is no vector.
    pub fn splat_like(&mut self, shape: Type, scalar: Value) -> Value {
        let Some(lanes) = self.module.types.lanes(shape) else { return scalar };
        let ty = self.module.types.vector(self.ty(scalar), lanes);
        self.construct(ty, &vec![scalar; lanes as usize])
    }

    pub fn shuffle(&mut self, left: Value, right: Value, mask: &[u32]) -> Value {
        let element = self.module.types.scalar(self.ty(left));
        let ty = self.module.types.vector(element, mask.len() as u32);
        let mask = self.body.list(mask);
        self.push(Inst::Shuffle { left, right, mask }, ty).into()
    }

    /// A private variable at the start of the entry block.
    pub fn alloca(&mut self, allocated: Type, align: Align, name: Name) -> Value {
        let ty = self.module.types.pointer(Space::PRIVATE);
        let data = InstData::new(Inst::Alloca { allocated, count: None, align }, ty, self.place);
        let id = self.body.insts.push(InstData { name, ..data });
        self.new_allocas.push(id);
        id.into()
    }

    /// A GEP on one pointer with scalar indices.
    pub fn gep(&mut self, source: Type, base: Value, indices: &[Value], hints: Hints) -> Value {
        let indices = self.body.list(indices);
        let id = self.push(Inst::Gep { source, base, indices }, self.ty(base));
        self.body[id].hints = hints;
        id.into()
    }

    /// The address `bytes` further on, within the same object.
    pub fn offset_by(&mut self, pointer: Value, bytes: i64) -> Value {
        if bytes == 0 {
            return pointer;
        }
        let index_type = self.index_type(pointer);
        let bytes = self.int(index_type, bytes);
        self.gep(Type::I8, pointer, &[bytes], Hints::IN_BOUNDS)
    }

    /// The integer in which offsets from `pointer` are computed.
    pub fn index_type(&mut self, pointer: Value) -> Type {
        let space = self.module.types.space(self.ty(pointer)).expect("the value is a pointer");
        self.module.types.index_type(space)
    }

    pub fn load(&mut self, ty: Type, pointer: Value, access: Access) -> Value {
        self.push(Inst::Load { pointer, access }, ty).into()
    }

    pub fn store(&mut self, pointer: Value, value: Value, access: Access) {
        self.push(Inst::Store { pointer, value, access }, Type::VOID);
    }

    pub fn call(&mut self, callee: FunctionId, args: &[Value]) -> Value {
        let args = self.body.list(args);
        self.push(Inst::Call { callee, args }, self.module.functions[callee].result).into()
    }

    pub fn builtin(&mut self, builtin: impl Into<Builtin>, args: &[Value], ty: Type) -> Value {
        let args = self.body.list(args);
        self.push(Inst::Builtin { builtin: builtin.into(), args }, ty).into()
    }

    /// A phi with no entries yet; [`Builder::set_incoming`] gives it them.
    pub fn phi(&mut self, ty: Type) -> InstId {
        self.push(Inst::Phi { incoming: List::EMPTY }, ty)
    }

    pub fn set_incoming(&mut self, phi: InstId, entries: &[Incoming]) {
        self.body[phi].inst = Inst::Phi { incoming: self.body.list(entries) };
    }

    pub fn new_block(&mut self, name: &str) -> Block {
        self.body.new_block(self.module.strings.name(name))
    }

    /// Places a new block after those placed so far, and goes on in it.
    pub fn start_block(&mut self, block: Block) {
        self.body.order.push(block);
        self.block = block;
    }

    pub fn jump(&mut self, target: Block) {
        self.push(Inst::Jump { target }, Type::VOID);
    }

    pub fn branch(&mut self, condition: Value, if_true: Block, if_false: Block) {
        self.push(Inst::Branch { condition, if_true, if_false }, Type::VOID);
    }

    pub fn ret(&mut self, value: Option<Value>) {
        self.push(Inst::Return { value }, Type::VOID);
    }

    /// Runs the code that `fill` emits for each index from 0 up to `count`, and goes on after the loop.
    pub fn counted_loop(&mut self, count: Value, fill: impl FnOnce(&mut Self, Value)) {
        let (before, ty) = (self.block, self.ty(count));
        let [test, step, done] = ["loop", "step", "done"].map(|name| self.new_block(name));
        self.jump(test);
        self.start_block(test);
        let index = self.phi(ty);
        let more = self.compare(IntPredicate::Ult, index.into(), count);
        self.branch(more, step, done);
        self.start_block(step);
        fill(self, index.into());
        let (first, next) = (self.zero(ty), self.binary_with(BinaryOp::Add, index.into(), 1));
        self.set_incoming(
            index,
            &[Incoming { from: before, value: first }, Incoming { from: self.block, value: next }],
        );
        self.jump(test);
        self.start_block(done);
    }

    /// Emits the instruction that a constant expression stands for, on these values of its operands.
    pub fn materialize(&mut self, expression: &Expression, operands: &[Value], ty: Type) -> Value {
        let inst = expression.op.to_inst(&mut self.body, operands).expect("a verified expression has its operands");
        fold(self.module, inst, ty).unwrap_or_else(|| {
            let id = self.push(inst, ty);
            self.body[id].hints = expression.hints;
            id.into()
        })
    }
}
