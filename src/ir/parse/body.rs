//! A function's body: blocks, local names, debug records, and instructions that we do not know.

use std::borrow::Cow;
use std::ops::Range;

use super::lex::Kind;
use super::{Cause, Fault, Names, Parsed, Parser};
use crate::ir::*;
use crate::source::Span;

/// The names of the function being read. Each gets its id when first mentioned.
#[derive(Default)]
pub(super) struct Scope<'a> {
    open: bool,
    value_ids: Names<'a, ValueId>,
    /// With the place of its first use, until it is defined.
    values: Vec<(Local, Option<Span>)>,
    block_ids: Names<'a, BlockId>,
    /// The place of its first mention, and its position once it is defined.
    block_positions: Vec<(Span, Option<BlockId>)>,
    /// The number that the next unnamed value or block takes.
    next_number: u64,
    blocks: Vec<Block>,
    /// The tokens of each unknown instruction, which are looked up once every name is known.
    unknown: Vec<((BlockId, usize), Range<usize>)>,
    variables: Vec<(Cow<'a, str>, MetadataId)>,
}

impl<'a> Scope<'a> {
    fn numbered(&mut self, name: Option<Cow<'a, str>>) -> Cow<'a, str> {
        let name = name.unwrap_or_else(|| Cow::Owned(self.next_number.to_string()));
        if let Ok(number) = name.parse::<u64>() {
            self.next_number = number.saturating_add(1);
        }
        name
    }

    /// The value called `name`, which must be of type `ty` unless either type is opaque.
    fn value(&mut self, name: Cow<'a, str>, ty: &Type, span: Span) -> Parsed<ValueId> {
        let Some(&id) = self.value_ids.get(&name) else {
            let id = ValueId(self.values.len());
            self.values
                .push((Local { name: name.to_string(), ty: ty.clone(), defined_at: None }, Some(span)));
            self.value_ids.insert(name, id);
            return Ok(id);
        };
        let known = &mut self.values[id.0].0.ty;
        if *known == Type::Opaque {
            *known = ty.clone();
        } else if *ty != Type::Opaque && ty != known {
            return Err(Fault::new(
                Cause::Malformed,
                span,
                format!("`%{name}` is `{known}` elsewhere, and `{ty}` here"),
            ));
        }
        Ok(id)
    }

    pub(super) fn define_value(
        &mut self,
        name: Option<Cow<'a, str>>,
        ty: &Type,
        span: Span,
    ) -> Parsed<ValueId> {
        let name = self.numbered(name);
        let id = self.value(name, ty, span)?;
        let defined_at = self.here();
        let (local, first_use) = &mut self.values[id.0];
        if first_use.take().is_none() {
            return Err(Fault::new(Cause::Malformed, span, format!("`%{}` is defined twice", local.name)));
        }
        local.defined_at = defined_at;
        Ok(id)
    }

    fn block(&mut self, name: Cow<'a, str>, span: Span) -> BlockId {
        *self.block_ids.entry(name).or_insert_with(|| {
            self.block_positions.push((span, None));
            BlockId(self.block_positions.len() - 1)
        })
    }

    fn start_block(&mut self, name: Option<Cow<'a, str>>, span: Span) -> Parsed<()> {
        let name = self.numbered(name);
        let id = self.block(name.clone(), span);
        if self.block_positions[id.0].1.replace(BlockId(self.blocks.len())).is_some() {
            return Err(Fault::new(Cause::Malformed, span, format!("block `%{name}` is defined twice")));
        }
        self.blocks.push(Block { instructions: Vec::new() });
        Ok(())
    }

    /// Where the next instruction goes.
    fn here(&self) -> Option<(BlockId, usize)> {
        let len = self.blocks.last()?.instructions.len();
        Some((BlockId(self.blocks.len() - 1), len))
    }

    fn push(&mut self, instruction: Instruction) {
        if let Some(block) = self.blocks.last_mut() {
            block.instructions.push(instruction);
        }
    }

    fn last_op(&self) -> Option<&Op> {
        Some(&self.blocks.last()?.instructions.last()?.op)
    }

    fn may_end_block(&self) -> bool {
        self.last_op().is_some_and(|op| op.is_terminator() || matches!(op, Op::Unknown { .. }))
    }
}

impl<'a> Parser<'a> {
    pub(super) fn use_local(&mut self, ty: &Type) -> Parsed<ValueId> {
        if !self.body.open {
            return Err(self.expected("a constant"));
        }
        let span = self.peek().span;
        let name = self.take(Kind::Local, "a value")?;
        self.body.value(name, ty, span)
    }

    pub(super) fn use_block(&mut self) -> Parsed<BlockId> {
        let span = self.peek().span;
        let name = self.take(Kind::Local, "a block")?;
        Ok(self.body.block(name, span))
    }

    /// Reads from `{` to `}` into `function`, whose parameters are already in scope.
    pub(super) fn function_body(&mut self, function: &mut Function) -> Parsed<()> {
        self.expect("{")?;
        self.body.open = true;
        loop {
            let token = self.peek();
            let ends_block = token.kind == Kind::Label || self.at("}");
            let has_block = !self.body.blocks.is_empty();
            if ends_block && (has_block || self.at("}")) && !self.body.may_end_block() {
                return Err(self.expected("a terminator such as `ret` or `br`"));
            }
            if self.eat("}") {
                return self.resolve(function);
            }
            if token.kind == Kind::Label {
                let name = self.take(Kind::Label, "a label")?;
                self.body.start_block(Some(name), token.span)?;
            } else if token.kind == Kind::DebugRecord {
                self.debug_record()?;
            } else if self.eat("uselistorder") {
                self.skip_line()?;
            } else if token.kind == Kind::End
                || matches!(self.next_text(), "define" | "declare" | "attributes")
            {
                let fault = self.expected(&format!("the `}}` that ends `@{}`", function.name));
                return Err(Fault { cause: Cause::Incomplete, ..fault });
            } else {
                if !has_block || self.body.last_op().is_some_and(Op::is_terminator) {
                    self.body.start_block(None, token.span)?;
                }
                self.instruction()?;
            }
        }
    }

    /// `#dbg_value(type %value, !variable, ..)`.
    fn debug_record(&mut self) -> Parsed<()> {
        self.position += 1;
        let open = self.position;
        self.skip()?;
        let kind = |position| self.token_at(position).kind;
        let comma = (open..self.position).find(|&position| self.text_at(position) == ",");
        if let Some(comma) =
            comma.filter(|&comma| kind(comma - 1) == Kind::Local && kind(comma + 1) == Kind::MetadataId)
        {
            let end = std::mem::replace(&mut self.position, comma + 1);
            let variable = self.metadata_id()?;
            self.position = end;
            self.body.variables.push((self.name_at(comma - 1), variable));
        }
        Ok(())
    }

    fn instruction(&mut self) -> Parsed<()> {
        let start = self.position;
        let mut name = None;
        if self.peek().kind == Kind::Local {
            name = Some(self.take(Kind::Local, "a name")?);
            self.expect("=")?;
        }
        let first = self.position;
        let known = self.unless_unknown(|p| {
            let (op, ty, flags) = p.operation()?;
            let normal = (p.text_at(first) == "invoke").then(|| p.invoke_targets()).transpose()?;
            let mut attachments = Vec::new();
            while p.eat(",") {
                attachments.push(p.attachment()?);
            }
            let debug = attachments.extract_if(.., |(key, _)| key == "dbg").last().map(|(_, id)| id);
            Ok((
                Instruction { result: None, ty, op, flags, debug, attachments, span: p.span_from(start) },
                normal,
            ))
        })?;
        let (mut instruction, normal) = match known {
            Some(known) => known,
            None => (self.unknown_instruction(start, name.is_some())?, None),
        };
        if instruction.ty != Type::Void {
            instruction.result = Some(self.body.define_value(name, &instruction.ty, instruction.span)?);
        } else if name.is_some() {
            return Err(Fault::new(
                Cause::Malformed,
                instruction.span,
                "this instruction gives no value to name",
            ));
        }
        let branch = normal.map(|to| Instruction {
            result: None,
            ty: Type::Void,
            op: Op::Br(to),
            ..instruction.clone()
        });
        // Older debug intrinsics, which llc turns into records.
        let is_record = (first..self.position).take(4).any(|at| self.text_at(at).starts_with("@llvm.dbg."));
        if !(is_record && matches!(instruction.op, Op::Call(_)) && instruction.result.is_none()) {
            self.body.push(instruction);
        }
        branch.into_iter().for_each(|branch| self.body.push(branch));
        Ok(())
    }

    /// `to label %normal unwind label %pad`.
    fn invoke_targets(&mut self) -> Parsed<BlockId> {
        self.expect("to")?;
        let normal = self.label()?;
        self.expect("unwind")?;
        self.label().map(|_| normal)
    }

    /// Passes the rest of the line, and the lines that continue a `landingpad`, `invoke` or `callbr`.
    fn unknown_instruction(&mut self, start: usize, has_result: bool) -> Parsed<Instruction> {
        let first = self.position;
        let opcode = self.advance().to_owned();
        self.skip_line()?;
        while ["to", "cleanup", "catch", "filter"].into_iter().any(|word| self.eat(word)) {
            self.skip_line()?;
        }
        self.body.unknown.extend(self.body.here().map(|here| (here, first..self.position)));
        let debug = (first..self.position).find(|&position| self.text_at(position) == "!dbg");
        Ok(Instruction {
            result: None,
            ty: if has_result { Type::Opaque } else { Type::Void },
            op: Op::Unknown { opcode, mentions: Vec::new(), targets: Vec::new() },
            flags: Flags::empty(),
            debug: debug.and_then(|at| self.text_at(at + 1).strip_prefix('!')?.parse().ok()).map(MetadataId),
            attachments: Vec::new(),
            span: self.span_from(start),
        })
    }

    /// The values and blocks that some tokens name.
    pub(super) fn mentions(&self, tokens: Range<usize>) -> (Vec<Operand>, Vec<BlockId>) {
        let (mut operands, mut targets) = (Vec::new(), Vec::new());
        for position in tokens {
            let name = self.name_at(position);
            match self.token_at(position).kind {
                Kind::Local if self.text_at(position - 1) == "label" => {
                    targets.extend(
                        self.body.block_ids.get(&name).and_then(|id| self.body.block_positions[id.0].1),
                    );
                }
                Kind::Local if let Some(&id) = self.body.value_ids.get(&name) => {
                    operands
                        .push(Operand { ty: self.body.values[id.0].0.ty.clone(), value: Value::Local(id) });
                }
                Kind::Global if let Some(value) = self.symbols.get(&name) => {
                    operands.push(Operand { ty: Type::Opaque, value: value.clone() });
                }
                _ => {}
            }
        }
        (operands, targets)
    }

    /// Checks that every name was defined, and numbers the blocks in written order.
    fn resolve(&mut self, function: &mut Function) -> Parsed<()> {
        let undefined = |span: Span| {
            let message = format!("`{}` is not defined in `@{}`", &self.text[span.range()], function.name);
            Fault::new(Cause::Malformed, span, message)
        };
        if let Some(span) = self.body.values.iter().find_map(|(_, first_use)| *first_use) {
            return Err(undefined(span));
        }
        let positions =
            self.body.block_positions.iter().map(|&(span, position)| position.ok_or_else(|| undefined(span)));
        let positions = positions.collect::<Parsed<Vec<BlockId>>>()?;
        function.blocks = std::mem::take(&mut self.body.blocks);
        for instruction in function.blocks.iter_mut().flat_map(|block| &mut block.instructions) {
            instruction.op.blocks_mut().into_iter().for_each(|block| *block = positions[block.0]);
        }
        for ((block, position), tokens) in &self.body.unknown {
            if let Op::Unknown { mentions, targets, .. } =
                &mut function.blocks[block.0].instructions[*position].op
            {
                (*mentions, *targets) = self.mentions(tokens.clone());
            }
        }
        let scope = std::mem::take(&mut self.body);
        let variables =
            scope.variables.iter().filter_map(|(name, id)| Some((*scope.value_ids.get(name)?, *id)));
        function.variables = variables.collect();
        function.locals = scope.values.into_iter().map(|(local, _)| local).collect();
        Ok(())
    }
}
