//! Metadata. Nodes are numbered as they are first named, and only those are written.

use super::*;

#[derive(Default)]
pub struct NodeNumbers {
    /// One more than each node's number.
    numbers: SecondaryMap<Node, u32>,
    order: Vec<Node>,
}

impl Writer<'_> {
    fn node_number(&mut self, node: Node) {
        let NodeNumbers { numbers, order } = &mut self.nodes;
        if numbers[node] == 0 {
            order.push(node);
            numbers[node] = order.len() as u32;
        }
        self.out.push('!');
        push_number(&mut self.out, numbers[node] - 1);
    }

    /// Each attachment among `notes`, after `lead`, which ends in `!`.
    #[inline]
    pub(super) fn attachments(&mut self, notes: Notes, lead: &str) {
        if notes == Notes::NONE {
            return;
        }
        for (kind, node) in export::attachments(self.module, notes) {
            self.out.extend([lead, &self.module.strings[kind], " "]);
            self.node_number(node);
        }
    }

    pub(super) fn metadata(&mut self) {
        let module = self.module;
        for (name, nodes) in &module.metadata.named {
            self.out.extend(["\n!", &module.strings[*name], " = !{"]);
            self.list(nodes, |writer, &node| writer.node_number(node));
            self.push("}");
        }
        self.push(if module.metadata.named.is_empty() { "" } else { "\n" });
        let mut written = 0;
        while let Some(&node) = self.nodes.order.get(written) {
            self.push(if written == 0 { "\n!" } else { "!" });
            self.number(written);
            self.push(if module.metadata.nodes[node].distinct { " = distinct " } else { " = " });
            self.node(node, None);
            self.push("\n");
            written += 1;
        }
    }

    /// `values` are those of the debug record that holds the node.
    fn node(&mut self, node: Node, values: Option<(&Locals, &[Value])>) {
        let module = self.module;
        let NodeData { kind, operands, .. } = &module.metadata.nodes[node];
        self.out.extend(kind.map_or(["!", "", "{"], |kind| ["!", &module.strings[kind], "("]));
        self.list(operands, |writer, &(field, operand)| {
            if let Some(field) = field {
                writer.out.extend([&module.strings[field], ": "]);
            }
            // These two fields hold any metadata, so a string there keeps its `!`.
            let holds_any = |field: Symbol| match &module.strings[field] {
                "value" => kind.is_some_and(|kind| &module.strings[kind] != "DIMacro"),
                name => name == "extraData",
            };
            match operand {
                NodeOperand::String(text) if kind.is_some() && !field.is_some_and(holds_any) => {
                    writer.out.extend(["\"", &module.strings[text], "\""])
                }
                _ => writer.node_operand(operand, values),
            }
        });
        self.push(if kind.is_some() { ")" } else { "}" });
    }

    fn node_operand(&mut self, operand: NodeOperand, values: Option<(&Locals, &[Value])>) {
        let module = self.module;
        match (operand, values) {
            (NodeOperand::String(text), _) => self.out.extend(["!\"", &module.strings[text], "\""]),
            (NodeOperand::Word(text), _) => self.push(match &module.strings[text] {
                // LLVM 21 renamed the convention of kernels, and every version reads its number.
                "DW_CC_LLVM_OpenCLKernel" | "DW_CC_LLVM_DeviceKernel" => "199",
                word => word,
            }),
            (NodeOperand::Node(node), _) => self.node_number(node),
            (NodeOperand::Constant(constant), _) => self.typed_constant(constant),
            (NodeOperand::Local(index), Some((locals, values))) => self.typed("", locals, values[index as usize]),
            _ => self.push("null"),
        }
    }

    /// An argument of type `metadata`. Lists of values and expressions stand in place.
    pub(super) fn metadata_argument(&mut self, operand: NodeOperand, locals: &Locals, values: &[Value]) {
        let module = self.module;
        let is_inline = |kind: Symbol| matches!(&module.strings[kind], "DIArgList" | "DIExpression");
        self.push("metadata ");
        match operand {
            NodeOperand::Node(node) if module.metadata.nodes[node].kind.is_some_and(is_inline) => {
                self.node(node, Some((locals, values)));
            }
            NodeOperand::Null => self.push("!{}"),
            _ => self.node_operand(operand, Some((locals, values))),
        }
    }
}
