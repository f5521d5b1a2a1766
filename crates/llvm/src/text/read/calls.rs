//! Calls and debug records.

use super::instructions::Typed;
use super::*;

impl<'s> Reader<'s> {
    pub(super) fn call(&mut self) -> Result<Typed> {
        self.call.clear();
        let mut attributes = std::mem::take(&mut self.call.attributes);
        let space = self.leading_attributes(&mut attributes)?;
        let result = self.ty()?;
        let signature = if self.cursor.eat(b'(') { Some(self.signature()?) } else { None };
        let callee = match self.undeclared_intrinsic() {
            Some(name) => Err(name),
            None => Ok(self.callee(space)?),
        };
        let last_line = self.arguments(&mut attributes)?;
        if let Some(params) = signature {
            let types = self.call.args.iter().map(|&arg| self.module.type_of(&self.body, arg));
            if !types.take(self.call.fixed.unwrap_or(usize::MAX)).eq(params) {
                return Err(invalid!("the arguments of a `call` do not fit its function type"));
            }
        }
        loop {
            if let Some(number) = self.group_number()? {
                attributes.extend(self.group(number));
                import::check_attribute_count(&attributes)?;
            } else if self.cursor.place() == last_line
                && let Some(attribute) = self.own_attribute()?
            {
                attributes.push((Slot::Own, attribute));
            } else {
                break;
            }
        }
        if self.cursor.eat(b'[') {
            self.list(b']', Self::bundle)?;
        }
        self.call.attributes = attributes;
        let callee = callee.unwrap_or_else(|name| self.declare_intrinsic(name, result));
        let inst =
            self.call.finish(&mut self.module, &mut self.body, (callee, result), &mut self.notes, self.options)?;
        Ok((inst, result))
    }

    fn bundle(&mut self) -> Result<()> {
        self.call.open_bundle(&mut self.module, self.cursor.string()?)?;
        self.cursor.expect(b'(')?;
        let operands = self.list(b')', |reader| Ok(reader.typed_value()?.0))?;
        self.call.bundled.extend(operands);
        Ok(())
    }

    /// The parameters of a spelled-out function type.
    pub(super) fn signature(&mut self) -> Result<Vec<Type>> {
        let mut params = Vec::new();
        while self.cursor.next_item(params.is_empty(), b')')? {
            if self.cursor.eat_word("...") {
                self.call.fixed = Some(params.len());
                self.cursor.expect(b')')?;
                break;
            }
            params.push(self.ty()?);
        }
        Ok(params)
    }

    fn callee(&mut self, space: Space) -> Result<Value> {
        let ty = self.pointer(space);
        match self.cursor.peek() {
            b'@' => Ok(self.symbol(ty)?.into()),
            _ => self.value(ty),
        }
    }

    /// Reads the brackets and the arguments in them, and gives the line on which they end.
    fn arguments(&mut self, attributes: &mut Vec<(Slot, Attribute)>) -> Result<Place> {
        self.cursor.expect(b'(')?;
        let mut last_line = self.cursor.place();
        while self.cursor.next_item(self.call.args.is_empty(), b')')? {
            let (is_metadata, ty) = (self.cursor.peek() == b'm', self.ty()?);
            let arg = if is_metadata {
                self.metadata_argument()?;
                self.module.undef(ty).into()
            } else {
                self.argument_attributes(self.call.args.len(), attributes)?;
                self.value(ty)?
            };
            self.call.args.push(arg);
            last_line = self.cursor.place();
        }
        Ok(last_line)
    }

    fn metadata_argument(&mut self) -> Result<()> {
        self.function.in_record = true;
        let operand = self.node_operand()?;
        self.function.in_record = false;
        self.call.metadata.push(operand);
        Ok(())
    }

    /// What follows the `#` of `#dbg_value(…)` and its kin.
    pub(super) fn debug_record(&mut self) -> Result<Inst> {
        let intrinsic = self.cursor.keyword("a debug record", |word| match word {
            "dbg_value" => Some("llvm.dbg.value"),
            "dbg_declare" => Some("llvm.dbg.declare"),
            "dbg_declare_value" => Some("llvm.dbg.declare_value"),
            "dbg_assign" => Some("llvm.dbg.assign"),
            "dbg_label" => Some("llvm.dbg.label"),
            _ => None,
        })?;
        self.call.clear();
        self.cursor.expect(b'(')?;
        while self.cursor.next_item(self.call.metadata.is_empty(), b')')? {
            self.metadata_argument()?;
        }
        let Some(NodeOperand::Node(node)) = self.call.metadata.pop() else {
            return Err(invalid!("a debug record does not end in its location"));
        };
        self.notes.push(Note::Metadata { kind: self.module.strings.symbol("dbg"), node });
        Ok(self.call.debug_record(&mut self.module, &mut self.body, intrinsic))
    }
}
