//! Addresses, loads and stores.

use super::shared::LDS_TABLE;
use super::value::{Value, leaves, members, width};
use super::{Expander, refusal};
use crate::abi::InputKind;
use crate::ir::{self, BinaryOp, GepOffset, GlobalId, Linkage, Operand, Type, Visibility, space};
use crate::lower::build::ones;
use crate::lower::graph::{Access, Area, Op, Space, Transfer, Word, Words};
use crate::lower::table::{Alu, Number, relation};
use crate::lower::unsupported::{Try, unsupported};
use crate::machine::Symbol;
use Word::Const;

/// The most scratch that the `alloca`s of a function may take in a lane, and the alignment of a frame.
const MAX_STACK_BYTES: u64 = 128 << 10;
pub const STACK_ALIGN_BYTES: u64 = 16;
/// How many `getelementptr`s are followed back to an argument.
const MAX_OFFSET_STEPS: usize = 16;

/// A pointer taken apart for an access.
#[derive(Clone)]
pub struct Pointer {
    pub space: Space,
    pub base: Words,
    pub offset: i64,
    /// Of a buffer; else empty.
    pub resource: Words,
    /// Of a buffer intrinsic; else empty.
    pub scalar_offset: Words,
    pub align_bytes: u64,
    pub cache: &'static str,
    pub volatile: bool,
}

impl Pointer {
    /// Plain memory, aligned to a dword.
    pub fn new(space: Space, base: Words, offset: i64) -> Self {
        Pointer {
            space,
            base,
            offset,
            resource: Vec::new(),
            scalar_offset: Vec::new(),
            align_bytes: 4,
            cache: "",
            volatile: false,
        }
    }

    pub fn plus(&self, bytes: u64) -> Pointer {
        let align_bytes = 1 << (self.align_bytes | bytes).trailing_zeros();
        Pointer { offset: self.offset.wrapping_add_unsigned(bytes), align_bytes, ..self.clone() }
    }
}

impl Expander<'_> {
    pub(super) fn symbol_address(&mut self, name: &str, symbol: ir::Symbol) -> Words {
        // A symbol that another code object could replace is reached through the global offset table.
        let got = symbol.linkage != Linkage::Internal && symbol.visibility == Visibility::Default;
        let address = self.build.pure(Op::Address { symbol: Symbol::new(name), got }, Vec::new(), 2);
        if got { self.load_bytes(&Pointer::new(Space::Constant, address, 0), 8) } else { address }
    }

    pub(super) fn function_address(&mut self, id: ir::FunctionId) -> Try<Words> {
        let function = &self.module[id];
        if function.is_intrinsic() || function.is_kernel() {
            return unsupported("the address of a kernel or an intrinsic");
        }
        Ok(self.symbol_address(&function.name, function.symbol))
    }

    pub(super) fn global_address(&mut self, id: GlobalId) -> Try<Words> {
        let global = &self.module[id];
        let initialised =
            global.initializer.as_ref().is_some_and(|initializer| initializer.value != ir::Value::Undef);
        match global.address_space {
            _ if global.alias => unsupported("aliases"),
            space::LDS if initialised => unsupported("an LDS variable with an initializer"),
            space::LDS => self.lds_address(id).map(|offset| vec![offset]),
            space::FLAT | 1 | 4 => Ok(self.symbol_address(&global.name, global.symbol)),
            other => unsupported(format!("a variable in address space {other}")),
        }
    }

    /// A kernel knows its own LDS. A callee looks the offset up in the row of the kernel that called it.
    fn lds_address(&mut self, id: GlobalId) -> Try<Word> {
        let shared = &self.shared.lds_variables;
        let column = shared.iter().position(|&variable| variable == id);
        let Some(column) = column.filter(|_| self.layout.is_none()) else {
            return self
                .lds_offsets
                .get(&id)
                .map_or_else(|| unsupported("this LDS variable"), |&offset| Ok(Const(offset)));
        };
        let table =
            self.symbol_address(LDS_TABLE, ir::Symbol { linkage: Linkage::Internal, ..Default::default() });
        let kernel_id = self.required_input(InputKind::LdsKernelId)?[0];
        let row = self.build.binary(Alu::Mul, kernel_id, Const(4 * shared.len() as u32));
        let row = self.build.sum(&table, &[row, Word::ZERO]);
        Ok(self.load_bytes(&Pointer::new(Space::Constant, row, 4 * column as i64), 4)[0])
    }

    pub(super) fn alloca(&mut self, ty: &Type, count: Option<&Operand>, align_bytes: u64) -> Try<Value> {
        let Some(count) = count.map_or(Some(1), Operand::unsigned).filter(|_| self.block == 0) else {
            return unsupported("an `alloca` of variable size or outside the entry block");
        };
        // The frame is only so aligned, so more is had by rounding up within some slack.
        let slack = align_bytes.saturating_sub(STACK_ALIGN_BYTES);
        let start = u64::from(self.stack_bytes).next_multiple_of(align_bytes.clamp(4, STACK_ALIGN_BYTES));
        let latest = start.saturating_add(slack);
        let end = latest.saturating_add(ty.size_bytes().saturating_mul(count));
        if end > MAX_STACK_BYTES {
            return unsupported(format!("a stack of over {MAX_STACK_BYTES} bytes"));
        }
        self.stack_bytes = end as u32;
        let address = self.frame(Area::Allocas, latest).base[0];
        Ok(vec![vec![self.build.binary(Alu::And, address, Const(!slack as u32))]])
    }

    pub(super) fn frame(&mut self, area: Area, offset: u64) -> Pointer {
        Pointer::new(Space::Private, self.build.pure(Op::Frame(area, offset as u32), Vec::new(), 1), 0)
    }

    pub(super) fn cast_pointer(&mut self, from: u32, to: u32, words: Words) -> Try<Words> {
        // The null pointer of LDS and of scratch is -1.
        let (null, flat_null) = ([Const(!0)], Word::pair(0));
        match (from, to) {
            (0 | 1 | 4, 0 | 1 | 4) => Ok(words),
            (space::RESOURCE, space::FAT) => Ok([&[Word::ZERO], &words[..]].concat()),
            (space::FLAT, space::LDS | space::PRIVATE) => {
                let valid = self.build.compare(relation::NE, Number::Unsigned, &words, &flat_null);
                Ok(self.build.select_all(valid, &words, &null))
            }
            (space::LDS | space::PRIVATE, space::FLAT) if from == space::LDS || self.has_flat_scratch() => {
                let high = self.aperture(from);
                let valid = self.build.compare(relation::NE, Number::Unsigned, &words, &null);
                Ok(self.build.select_all(valid, &[words[0], high], &flat_null))
            }
            _ => unsupported(format!("`addrspacecast` from address space {from} to {to}")),
        }
    }

    /// The high word of the flat addresses of LDS or of scratch.
    pub(super) fn aperture(&mut self, space: u32) -> Word {
        let name = if space == space::LDS { "src_shared_base" } else { "src_private_base" };
        self.build.pure(Op::Named(name), Vec::new(), 2)[1]
    }

    fn has_flat_scratch(&self) -> bool {
        !self.target.family.scratch_descriptor
            || self.layout.is_none_or(|layout| layout.input(InputKind::FlatScratchInit).is_some())
    }

    pub(super) fn element_address(
        &mut self,
        ty: &Type,
        pointee: &Type,
        base: &Operand,
        indices: &[Operand],
    ) -> Try<Value> {
        let offset = GepOffset::new(pointee, indices).filter(|_| pointee.is_sized());
        let (Some(offset), &Type::Ptr(space @ ..space::RESOURCE)) = (offset, base.ty.scalar()) else {
            return Err(refusal("getelementptr", &base.ty));
        };
        let dwords = if space == space::FAT { 1 } else { width(base.ty.scalar()) };
        let bases = self.operand(base)?;
        let mut pointers: Value = bases.into_iter().cycle().take(leaves(ty)?.len()).collect();
        // The constants are added last, where an access can fold them.
        let mut constants = Vec::new();
        for pointer in &mut pointers {
            let (base, constant) = self.build.split_offset(&pointer[..dwords]);
            pointer[..dwords].copy_from_slice(&base);
            constants.push(constant.wrapping_add(offset.constant_bytes));
        }
        for (index, stride) in offset.scaled {
            let &Type::Int(bits) = index.ty.scalar() else { return Err(refusal("getelementptr", &index.ty)) };
            for (pointer, words) in pointers.iter_mut().zip(self.operand(index)?.into_iter().cycle()) {
                let words = self.bits_of(index.ty.scalar(), words);
                let index = self.extend_sign(&words, bits, dwords);
                let moved = self.add_scaled(space, &pointer[..dwords], &index, stride)?;
                pointer[..dwords].copy_from_slice(&moved);
            }
        }
        for (pointer, constant) in pointers.iter_mut().zip(constants) {
            let moved = self.build.offset(&pointer[..dwords], constant);
            pointer[..dwords].copy_from_slice(&moved);
        }
        Ok(pointers)
    }

    fn add_scaled(&mut self, space: u32, base: &[Word], index: &[Word], stride: u64) -> Try<Words> {
        if base.len() == 2 {
            return Ok(self.multiply_add(index, &Word::pair(stride), base));
        }
        // An LDS address ends up in a VGPR anyway, so the fused vector instruction loses nothing.
        if space == space::LDS
            && stride.is_power_of_two()
            && (2..1 << 16).contains(&stride)
            && base != [Word::ZERO]
        {
            return Ok(self.build.alu(Alu::ShlAdd, &[index, &[Const(stride.ilog2())], base]));
        }
        let bytes = self.integer(BinaryOp::Mul, 32, index, &[Const(stride as u32)])?;
        Ok(self.build.sum(base, &bytes))
    }

    pub(super) fn pointer(&mut self, address: &Operand, access: &ir::Access) -> Try<Pointer> {
        let space = match address.ty {
            Type::Ptr(space::FLAT) => Space::Flat,
            Type::Ptr(4) if !access.volatile && access.atomic.is_none() => Space::Constant,
            Type::Ptr(1 | 4) => Space::Global,
            Type::Ptr(space::LDS) => Space::Lds,
            Type::Ptr(space::PRIVATE) => Space::Private,
            Type::Ptr(space::FAT) => Space::Buffer,
            _ => return unsupported(format!("an access through {}", address.ty)),
        };
        let mut words = self.operand(address)?.concat();
        let resource = words.split_off(if space == Space::Buffer { 1 } else { words.len() });
        // The other kinds check bounds, or find the aperture, before they add the offset.
        let folds = matches!(space, Space::Global | Space::Constant | Space::Lds);
        let (base, offset) = if folds { self.build.split_offset(&words) } else { (words, 0) };
        let volatile = access.volatile || access.atomic.is_some();
        Ok(Pointer {
            resource,
            align_bytes: access.align_bytes.max(1),
            volatile,
            ..Pointer::new(space, base, offset)
        })
    }

    /// One instruction. The offset goes into it if the encoding has room.
    pub(super) fn transfer(&mut self, at: &Pointer, transfer: Transfer, bytes: u32, data: Words) -> Words {
        let space = if at.space == Space::Constant && (bytes < 4 || transfer != Transfer::Load) {
            Space::Global
        } else {
            at.space
        };
        let reach = self.isa.memory().offset_bytes;
        let fits = match space {
            Space::Global => (-reach..reach).contains(&at.offset),
            // A divergent address makes it a global load after all.
            Space::Constant => (0..reach.min(4096)).contains(&at.offset) && at.offset % 4 == 0,
            Space::Lds => (0..65536).contains(&at.offset),
            _ => (0..reach.min(4096)).contains(&at.offset),
        };
        let (base, offset) = if fits {
            (at.base.clone(), at.offset as i32)
        } else {
            (self.build.offset(&at.base, at.offset), 0)
        };
        let cache = if space == Space::Lds { "" } else { at.cache };
        let access = Access { space, transfer, bytes, offset, cache, volatile: at.volatile };
        let dwords = if transfer == Transfer::Store { 0 } else { bytes.div_ceil(4) };
        self.build.add(
            Op::Memory(access),
            vec![base, data, at.resource.clone(), at.scalar_offset.clone()],
            dwords,
        )
    }

    /// The bytes of the widest instruction for the start of `bytes` bytes at `at`.
    fn piece(&self, at: &Pointer, bytes: u32) -> u32 {
        let widest = match at.space {
            _ if at.align_bytes < 4 => at.align_bytes,
            Space::Lds => at.align_bytes,
            // The descriptor interleaves the lanes' dwords.
            Space::Private if self.target.family.scratch_descriptor => 4,
            _ => 16,
        };
        match bytes.min(widest.min(16) as u32) {
            // The scalar unit has no load of three dwords.
            12..16 if at.space != Space::Constant => 12,
            fitting => 1 << fitting.ilog2(),
        }
    }

    pub(super) fn load_bytes(&mut self, at: &Pointer, bytes: u32) -> Words {
        if let Some(words) = self.read_arguments(at, bytes) {
            return words;
        }
        // The scalar unit reads only dwords, and the rest of an aligned dword is there to be read.
        let whole = if at.space == Space::Constant && at.align_bytes >= 4 {
            bytes.next_multiple_of(4)
        } else {
            bytes
        };
        let mut words = vec![Word::ZERO; bytes.div_ceil(4) as usize];
        let mut done = 0;
        while done < whole {
            let at = at.plus(done.into());
            let size = self.piece(&at, whole - done);
            let loaded = self.transfer(&at, Transfer::Load, size, Vec::new());
            self.build.at_most(loaded[0], ones(8 * size));
            self.build.deposit(&mut words, 8 * done, &loaded);
            done += size;
        }
        words
    }

    pub(super) fn store_bytes(&mut self, at: &Pointer, bytes: u32, words: &[Word]) {
        let mut done = 0;
        while done < bytes {
            let at = at.plus(done.into());
            let size = self.piece(&at, bytes - done);
            let mut data = self.build.extract(words, 8 * done, 8 * size);
            data[0] = self.build.unmasked(data[0], 8 * size);
            self.transfer(&at, Transfer::Store, size, data);
            done += size;
        }
    }

    pub(super) fn load_value(&mut self, ty: &Type, at: &Pointer) -> Try<Value> {
        let member = |(ty, offset): (&Type, u64)| {
            let words = self.load_bytes(&at.plus(offset), ty.bits().div_ceil(8) as u32);
            self.unpack(ty, &words, 0)
        };
        Ok(members(ty)?.into_iter().flat_map(member).collect())
    }

    /// The pointer of a load or a store, with the cache modifiers that it needs.
    fn cached_pointer(
        &mut self,
        ty: &Type,
        address: &Operand,
        access: &ir::Access,
        loads: bool,
    ) -> Try<Pointer> {
        let mut at = self.pointer(address, access)?;
        at.cache = match &access.atomic {
            Some(_) if !matches!(ty.bits(), 8 | 16 | 32 | 64) || 8 * at.align_bytes < ty.bits() => {
                return unsupported(format!("an atomic access of {ty} with alignment {}", at.align_bytes));
            }
            Some(atomicity) => self.coherent_cache(atomicity, loads)?,
            None if access.volatile && loads => &self.isa.memory().volatile_load,
            None if access.volatile => &self.isa.memory().volatile_store,
            None => "",
        };
        Ok(at)
    }

    /// Whether `address` is an offset from a kernel's `noalias readonly` argument. The scalar cache, which does not see
    /// the kernel's own stores, may then serve it.
    fn is_never_written(&self, address: &Operand) -> bool {
        let function = self.function;
        let base_of = |&id: &ir::ValueId| match &function.definition(id)?.op {
            ir::Op::GetElementPtr { base, .. } => base.local(),
            _ => None,
        };
        let root = std::iter::successors(address.local(), base_of).take(MAX_OFFSET_STEPS).last();
        let param = root.and_then(|root| function.params.get(root.0)).filter(|_| function.is_kernel());
        param.is_some_and(|param| param.attributes.has("noalias") && param.attributes.has("readonly"))
    }

    pub(super) fn load(&mut self, ty: &Type, address: &Operand, access: &ir::Access) -> Try<Value> {
        let mut at = self.cached_pointer(ty, address, access, true)?;
        // Three dwords would take the scalar unit two loads.
        if at.space == Space::Global && !at.volatile && ty.bits() != 96 && self.is_never_written(address) {
            at.space = Space::Constant;
        }
        self.ordered(access, Transfer::Load, |this| this.load_value(ty, &at))
    }

    pub(super) fn store(&mut self, value: &Operand, address: &Operand, access: &ir::Access) -> Try<()> {
        let at = self.cached_pointer(&value.ty, address, access, false)?;
        let mut scalars = self.operand(value)?.into_iter();
        if access.volatile && self.isa.memory().waits_before_volatile_store {
            self.wait_for_memory();
        }
        self.ordered(access, Transfer::Store, |this| {
            for (ty, offset) in members(&value.ty)? {
                let words = this.pack(ty, scalars.by_ref().take(leaves(ty)?.len()).collect());
                this.store_bytes(&at.plus(offset), ty.bits().div_ceil(8) as u32, &words);
            }
            Ok(())
        })
    }
}
