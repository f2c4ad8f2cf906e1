//! A module: its symbols, which are collected first, then globals and function headers.

use super::lex::Kind;
use super::types::Named;
use super::{Cause, Fault, Parsed, Parser};
use crate::ir::*;
use crate::source::{Span, limits};

/// What may follow a function's attributes, other than attachments and the body.
const TRAILERS: [&str; 7] = ["section", "partition", "comdat", "gc", "prefix", "prologue", "personality"];

impl Parser<'_> {
    pub(super) fn module(mut self, span: Span) -> Parsed<Module> {
        let triple = self.collect_names()?;
        let (mut globals, mut functions) = (Vec::new(), Vec::new());
        self.position = 0;
        loop {
            match (self.peek().kind, self.next_text()) {
                // MIR may leave out its IR, but a file of nothing but comments is no module.
                (Kind::End, _) if self.position > 0 || span.range().len() < self.text.len() => break,
                (_, "define" | "declare") => functions.push(self.function(FunctionId(functions.len()))?),
                (Kind::Global, _) => globals.push(self.global()?),
                (Kind::MetadataId | Kind::MetadataName, _) => self.metadata_definition()?,
                (Kind::Local, _) if self.text_at(self.position + 2) == "type" => {
                    self.named_type(self.position)?;
                    self.position += 3;
                    self.skip()?;
                    self.skip_line()?;
                }
                (_, "target" | "source_filename" | "attributes") | (Kind::ComdatOrSummary, _) => {
                    self.position += 1 + usize::from(matches!(self.next_text(), "target" | "attributes"));
                    self.expect("=")?;
                    self.eat("comdat");
                    self.position += usize::from(self.peek().kind == Kind::Label);
                    self.skip()?;
                }
                (_, "module" | "uselistorder" | "uselistorder_bb") => {
                    self.position += 1;
                    self.skip_line()?;
                }
                _ => {
                    return Err(
                        self.expected("LLVM IR: a function, global, type, attribute group or metadata")
                    );
                }
            }
        }
        self.check_metadata_uses()?;
        if functions.len() != self.written_functions
            || self.symbols.len() != globals.len() + functions.len() + self.undeclared_intrinsics.len()
        {
            return Err(Fault::new(
                Cause::Malformed,
                self.peek().span,
                "a definition is nested inside another",
            ));
        }
        let code_object_version = self.code_object_version()?;
        functions.append(&mut self.undeclared_intrinsics);
        resolve_aliased_callees(&globals, &mut functions);
        let by_name = functions.iter().map(|function| (function.name.clone(), function.id)).collect();
        Ok(Module { triple, code_object_version, globals, functions, by_name, metadata: self.metadata, span })
    }

    /// Notes every type, symbol and attribute group, since each may be used before it is defined.
    /// Gives the triple, checked before anything else can be found wrong with a foreign module.
    fn collect_names(&mut self) -> Parsed<Option<(String, Span)>> {
        let (mut triple, mut globals, mut in_header) = (None, 0, false);
        while self.peek().kind != Kind::End {
            let (position, token, text) = (self.position, self.peek(), self.advance());
            let symbol = match (token.kind, text) {
                (Kind::Global, _) if std::mem::take(&mut in_header) => {
                    self.written_functions += 1;
                    Value::Function(FunctionId(self.written_functions - 1))
                }
                (Kind::Global, _) if self.at("=") => {
                    globals += 1;
                    Value::Global(GlobalId(globals - 1))
                }
                _ => {
                    match (token.kind, text) {
                        (_, "define" | "declare") => in_header = true,
                        (Kind::Local, _) if self.at("=") && self.text_at(position + 2) == "type" => {
                            self.types.insert(self.name_at(position), Named::Unread(position + 3));
                        }
                        (_, "attributes") if self.peek().kind == Kind::Group => self.attribute_group()?,
                        (_, "target") if self.eat("triple") => triple = Some(self.triple()?),
                        _ => {}
                    }
                    continue;
                }
            };
            if self.symbols.insert(self.name_at(position), symbol).is_some() {
                return Err(Fault::new(Cause::Malformed, token.span, format!("`{text}` is defined twice")));
            }
        }
        Ok(triple)
    }

    fn attribute_group(&mut self) -> Parsed<()> {
        let name = self.advance();
        self.expect("=")?;
        self.expect("{")?;
        let attributes = self.attributes(|p| p.peek().kind == Kind::Group)?;
        self.groups.insert(name, attributes);
        self.expect("}")
    }

    fn triple(&mut self) -> Parsed<(String, Span)> {
        self.expect("=")?;
        let span = self.peek().span;
        let triple = self.take(Kind::String, "the triple")?.into_owned();
        let mut parts = triple.split('-');
        let (architecture, os) = (parts.next().unwrap_or_default(), parts.find(|&part| part == "amdhsa"));
        let (message, help) = if triple.is_empty() {
            return Ok((triple, span));
        } else if architecture != "amdgcn" && !architecture.starts_with("amdgpu") {
            (
                format!("this module is for `{triple}`, not for an AMD GPU"),
                "compile the device code: `hipcc --offload-arch=gfx942 --offload-device-only -S -emit-llvm`",
            )
        } else if os.is_none() {
            (
                format!("the OS of `{triple}` is not supported"),
                "wavefit knows the HSA ABI: compile for amdgcn-amd-amdhsa",
            )
        } else {
            return Ok((triple, span));
        };
        Err(Fault::new(Cause::Unsupported(help), span, message))
    }

    fn code_object_version(&self) -> Parsed<u32> {
        // The second name is that of LLVM 14 to 18.
        let flag = |name| self.metadata.module_flag(name);
        match flag("amdhsa_code_object_version").or_else(|| flag("amdgpu_code_object_version")) {
            Some((400, _)) => Ok(4),
            Some((500, _)) => Ok(5),
            Some((600, _)) | None => Ok(6),
            Some((other, flag)) => {
                let name = format!("!{}", flag.0);
                let definition = (0..self.tokens.len())
                    .find(|&at| self.text_at(at) == name && self.text_at(at + 1) == "=");
                Err(Fault::new(
                    Cause::Unsupported("compile with -mcode-object-version=4, 5 or 6"),
                    self.token_at(definition.unwrap_or_default()).span,
                    format!("code object version {} is not supported", other / 100),
                ))
            }
        }
    }

    /// Linkage, visibility and the words like them; and whether the linkage makes a declaration.
    fn symbol_words(&mut self) -> (Symbol, bool) {
        let (mut symbol, mut external) = (Symbol::default(), false);
        loop {
            match self.next_text() {
                "external" => external = true,
                "extern_weak" => (symbol.linkage, external) = (Linkage::Weak, true),
                "internal" | "private" => symbol.linkage = Linkage::Internal,
                "weak" | "weak_odr" | "linkonce" | "linkonce_odr" | "common" => {
                    symbol.linkage = Linkage::Weak;
                }
                "appending" | "available_externally" => symbol.linkage = Linkage::NotEmitted,
                "hidden" => symbol.visibility = Visibility::Hidden,
                "protected" => symbol.visibility = Visibility::Protected,
                "default" | "dso_local" | "dso_preemptable" | "dllimport" | "dllexport" => {}
                _ if self.precedes_kernel_convention() => {}
                _ => return (symbol, external),
            }
            self.position += 1;
        }
    }

    /// A word that we do not know must not hide that the function is a kernel.
    fn precedes_kernel_convention(&self) -> bool {
        const MOST_WORDS: usize = 8;
        let words = (self.position..).take(MOST_WORDS).take_while(|&at| self.token_at(at).kind == Kind::Word);
        words.skip(1).any(|at| matches!(self.text_at(at), "amdgpu_kernel" | "spir_kernel"))
    }

    fn global(&mut self) -> Parsed<Global> {
        let span = self.peek().span;
        let name = self.take(Kind::Global, "a name")?.into_owned();
        self.expect("=")?;
        let (symbol, external) = self.symbol_words();
        let is_kind = |word: &str| matches!(word, "global" | "constant" | "alias" | "ifunc");
        let qualifiers = self.attributes(|p| is_kind(p.next_text()))?;
        let kind = self.keyword(|word| is_kind(word).then(|| word.to_owned()), "`global` or `constant`")?;
        let alias = kind == "alias" || kind == "ifunc";
        let mut address_space =
            qualifiers.value("addrspace").and_then(|n| n.trim().parse().ok()).unwrap_or(0);
        let contents = self.position;
        let known = self.unless_unknown(|p| {
            let ty = p.ty()?;
            let initializer = match (alias, external) {
                (true, _) => Some(p.aliasee()?),
                (_, true) => None,
                _ => Some(p.operand_of(ty.clone())?),
            };
            Ok((ty, initializer))
        })?;
        let (ty, initializer) = match known {
            Some(known) => known,
            None => self.unknown_contents(contents)?,
        };
        if let (true, Some(Operand { ty: Type::Ptr(space), .. })) = (alias, &initializer) {
            address_space = *space;
        }
        let mut align_bytes = ty.align_bytes();
        while self.eat(",") {
            if self.eat("align") {
                align_bytes = self.alignment()?;
            } else if self.peek().kind == Kind::MetadataName {
                self.attachment()?;
            } else {
                self.take(Kind::Word, "a property of the variable")?;
                if self.peek().kind == Kind::String || self.at("(") {
                    self.skip()?;
                }
            }
        }
        self.attributes(|p| p.peek().starts_line || matches!(p.next_text(), "define" | "declare"))?;
        Ok(Global {
            name,
            symbol,
            address_space,
            ty,
            constant: kind == "constant",
            alias,
            initializer,
            align_bytes,
            span,
        })
    }

    fn aliasee(&mut self) -> Parsed<Operand> {
        if self.at("(") {
            self.skip()?;
        }
        self.expect(",")?;
        if self.at_type() { self.operand() } else { self.operand_of(Type::Opaque) }
    }

    /// The type, if that is known, and the initializer of a global that has something unknown in it.
    fn unknown_contents(&mut self, start: usize) -> Parsed<(Type, Option<Operand>)> {
        let ty = self.unless_unknown(Self::ty)?.unwrap_or(Type::Opaque);
        while !self.at(",") && !self.peek().starts_line {
            self.skip()?;
        }
        let (mentions, targets) = self.mentions(start..self.position);
        let value = Value::Expr(Box::new(Op::Unknown { opcode: "constant".to_owned(), mentions, targets }));
        Ok((ty.clone(), Some(Operand { ty, value })))
    }

    fn function(&mut self, id: FunctionId) -> Parsed<Function> {
        let defined = self.advance() == "define";
        let mut attachments = Vec::new();
        while self.peek().kind == Kind::MetadataName {
            attachments.push(self.attachment()?);
        }
        let (symbol, _) = self.symbol_words();
        let convention = self.convention()?;
        let result_attributes = self.attributes(Self::at_type)?;
        // A type that we do not know has been taken for an attribute.
        let unknown_result = self.peek().kind == Kind::Global && !result_attributes.all().is_empty();
        let result = if unknown_result { Type::Opaque } else { self.lenient_type()? };
        let span = self.peek().span;
        let name = self.take(Kind::Global, "the function's name")?.into_owned();
        let mut function = Function {
            symbol,
            convention,
            result_attributes,
            attachments,
            ..declaration(id, name, result, span)
        };
        self.body = Default::default();
        self.expect("(")?;
        let params =
            self.list(")", |p| if p.eat("...") { Ok(None) } else { p.param(&function).map(Some) })?;
        function.variadic = params.iter().any(Option::is_none);
        function.params = params.into_iter().flatten().collect();
        if function.is_kernel() {
            check_kernel_params(&function)?;
        }
        self.function_attributes(&mut function, defined)?;
        if defined {
            while !self.at("{") {
                if self.peek().kind == Kind::MetadataName {
                    function.attachments.push(self.attachment()?);
                } else if self.eat("prefix") || self.eat("prologue") || self.eat("personality") {
                    self.operand()?;
                } else {
                    self.skip().map_err(|_| self.expected("the function's body"))?;
                }
            }
            self.function_body(&mut function)?;
        } else if TRAILERS.contains(&self.next_text()) {
            self.skip_line()?;
        }
        Ok(function)
    }

    /// A type, or [`Type::Opaque`] for one that we do not know.
    fn lenient_type(&mut self) -> Parsed<Type> {
        match self.unless_unknown(Self::ty)? {
            Some(ty) => Ok(ty),
            None => self.skip().map(|()| Type::Opaque),
        }
    }

    fn param(&mut self, function: &Function) -> Parsed<Param> {
        let start = self.position;
        let ty = if function.is_kernel() { self.sized_type()? } else { self.lenient_type()? };
        let attributes = self.attributes(|_| false)?;
        let name = (self.peek().kind == Kind::Local).then(|| self.take(Kind::Local, "a name")).transpose()?;
        let span = self.span_from(start);
        let numbered =
            self.text_at(self.position - 1).get(1..).is_some_and(|digits| digits.parse::<u64>().is_ok());
        self.body.define_value(name.clone(), &ty, span)?;
        Ok(Param { name: name.filter(|_| !numbered).map(Into::into), ty, attributes, span })
    }

    fn function_attributes(&mut self, function: &mut Function, defined: bool) -> Parsed<()> {
        while self.eat("unnamed_addr") || self.eat("local_unnamed_addr") || self.address_space()?.is_some() {}
        let (first, start) = (self.position, self.token_at(self.position - 1).span.end);
        function.attributes = self.attributes(|p| {
            let next_item =
                matches!(p.next_text(), "define" | "declare" | "attributes") || p.peek().starts_line;
            TRAILERS.contains(&p.next_text()) || (!defined && next_item && p.peek().kind != Kind::Group)
        })?;
        function.attributes_span = Span { start, end: self.token_at(self.position - 1).span.end };
        // llc passes over a missing group, and would compile a truncated file for the wrong inputs.
        let missing = |&at: &usize| {
            self.token_at(at).kind == Kind::Group && !self.groups.contains_key(self.text_at(at))
        };
        match (first..self.position).find(missing).filter(|_| defined) {
            Some(at) => {
                let message = format!("attribute group `{}` is not defined", self.text_at(at));
                Err(Fault::new(Cause::Incomplete, self.token_at(at).span, message))
            }
            None => Ok(()),
        }
    }

    /// Declares the intrinsic named at `position` from a call to it.
    pub(super) fn declare_intrinsic(
        &mut self,
        position: usize,
        result: &Type,
        arguments: &[CallArgument],
    ) -> FunctionId {
        let id = FunctionId(self.written_functions + self.undeclared_intrinsics.len());
        let name = self.name_at(position);
        let mut function = declaration(id, name.to_string(), result.clone(), self.token_at(position).span);
        let param = |argument: &CallArgument| Param {
            name: None,
            ty: argument.operand.ty.clone(),
            attributes: AttributeSet::default(),
            span: argument.span,
        };
        function.params = arguments.iter().map(param).collect();
        self.undeclared_intrinsics.push(function);
        self.symbols.insert(name, Value::Function(id));
        id
    }
}

/// Refuses the signatures that have no layout.
fn check_kernel_params(kernel: &Function) -> Parsed<()> {
    let (mut bytes, mut after_hidden) = (0, false);
    for param in &kernel.params {
        let ty = param.attributes.type_of("byref").unwrap_or(&param.ty);
        let stated_align = param.attributes.align_bytes().filter(|_| param.attributes.has("byref"));
        bytes += ty.size_bytes() + stated_align.unwrap_or(ty.align_bytes());
        let hidden = param.attributes.has("amdgpu-hidden-argument");
        let (cause, message) = if !ty.is_sized() {
            (Cause::Malformed, "the `byref` type has no size".to_owned())
        } else if bytes > limits::KERNARG_BYTES {
            (
                Cause::Limit,
                format!("the arguments are larger than the limit of {} MiB", limits::KERNARG_BYTES >> 20),
            )
        } else if after_hidden && !hidden {
            let help = "move the \"amdgpu-hidden-argument\" parameters to the end, where llc expects them";
            (Cause::Unsupported(help), "an explicit argument follows a hidden one".to_owned())
        } else {
            after_hidden = hidden;
            continue;
        };
        return Err(Fault::new(cause, param.span, message));
    }
    Ok(())
}

fn declaration(id: FunctionId, name: String, result: Type, span: Span) -> Function {
    Function {
        id,
        name,
        symbol: Symbol::default(),
        convention: Convention::C,
        result,
        result_attributes: AttributeSet::default(),
        params: Vec::new(),
        variadic: false,
        attributes: AttributeSet::default(),
        attachments: Vec::new(),
        blocks: Vec::new(),
        locals: Vec::new(),
        variables: Vec::new(),
        span,
        attributes_span: span,
    }
}

/// Makes a call to an alias of a function direct, as llc does. C++ constructors are called so.
fn resolve_aliased_callees(globals: &[Global], functions: &mut [Function]) {
    let aliased =
        |id: GlobalId| match globals.get(id.0).filter(|global| global.alias)?.initializer.as_ref()?.value {
            Value::Function(function) => Some(function),
            _ => None,
        };
    let blocks = functions.iter_mut().flat_map(|function| &mut function.blocks);
    for instruction in blocks.flat_map(|block| &mut block.instructions) {
        if let Op::Call(call) = &mut instruction.op
            && let Callee::Indirect(Operand { value: Value::Global(id), .. }) = call.callee
            && let Some(function) = aliased(id)
        {
            call.callee = Callee::Direct(function);
        }
    }
}
