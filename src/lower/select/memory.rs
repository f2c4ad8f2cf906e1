//! Loads, stores and atomics; the kernel's arguments; global wave sync.

use std::collections::BTreeMap;

use super::{Selector, operands};
use crate::lower::graph::{Access, Node, NodeId, Op, Space, Transfer, Word, constant};
use crate::machine::{Bank, Flags, MemoryOrder, Operand, RegOperand, Special};
use crate::target::{Feature, File, Gws, PhysReg};

/// One scalar load of neighbouring arguments.
pub struct KernargLoad {
    to: RegOperand,
    first_dword: u32,
    /// One of the nodes that it serves.
    node: NodeId,
}

fn dwords_name(dwords: u32) -> String {
    if dwords == 1 { "DWORD".into() } else { format!("DWORDX{dwords}") }
}

/// The opcode without its prefix and addressing mode.
fn operation(access: Access, returns: bool) -> String {
    let bits = 8 * access.bytes;
    match (access.transfer, access.space == Space::Lds, access.bytes) {
        (Transfer::Load, true, ..4) => format!("READ_U{bits}"),
        (Transfer::Load, true, _) => format!("READ_B{bits}"),
        (Transfer::Store, true, _) => format!("WRITE_B{bits}"),
        (Transfer::Atomic(_, name), true, _) => {
            format!("{}{bits}", name.replace('_', if returns { "_RTN_" } else { "_" }))
        }
        (Transfer::Load, _, 1) => "LOAD_UBYTE".into(),
        (Transfer::Load, _, 2) => "LOAD_USHORT".into(),
        (Transfer::Load, _, bytes) => format!("LOAD_{}", dwords_name(bytes / 4)),
        (Transfer::Store, _, 1) => "STORE_BYTE".into(),
        (Transfer::Store, _, 2) => "STORE_SHORT".into(),
        (Transfer::Store, _, bytes) => format!("STORE_{}", dwords_name(bytes / 4)),
        (Transfer::Atomic(name, _), _, bytes) => {
            format!("ATOMIC_{name}{}", if bytes == 8 { "_X2" } else { "" })
        }
    }
}

impl Selector<'_> {
    /// Groups the argument dwords that are used into loads that are at least three-quarters full.
    pub(super) fn plan_kernarg_loads(&mut self, segment_dwords: u32) -> Vec<KernargLoad> {
        let dword_of = |(id, node): (NodeId, &Node)| {
            if let Op::Kernarg(dword) = node.op { Some((dword, id)) } else { None }
        };
        let mut wanted: BTreeMap<u32, NodeId> = self.graph.code().filter_map(dword_of).collect();
        let mut loads = Vec::new();
        while let Some((&lowest, &node)) = wanted.first_key_value() {
            // A load from an even dword leaves pointers in aligned pairs.
            let even = lowest & !1;
            let worthwhile = |&width: &u32| {
                even + width <= segment_dwords
                    && 4 * wanted.range(even..even + width).count() as u32 >= 3 * width
            };
            let (first_dword, width) =
                [8, 4, 2].into_iter().find(worthwhile).map_or((lowest, 1), |width| (even, width));
            let to = self.fresh(File::Sgpr, width);
            for dword in 0..width {
                if let Some(id) = wanted.remove(&(first_dword + dword)) {
                    self.settle(&[Word::Of(id, 0)], to.sub(dword, 1));
                }
            }
            loads.push(KernargLoad { to, first_dword, node });
        }
        loads
    }

    pub(super) fn load_kernarg(&mut self, load: &KernargLoad) {
        let node = &self.graph.nodes[load.node];
        self.origin = node.origin;
        self.scalar_load(load.to, &node.args[0], 4 * i64::from(load.first_dword));
    }

    fn scalar_load(&mut self, to: RegOperand, address: &[Word], offset: i64) {
        let (base, dwords) = (self.register(address, File::Sgpr), to.part.dwords());
        // A load that crosses a page may be replayed when part of it has arrived, and so needs its address.
        let replays = self.target.may_replay() && dwords > 1;
        let to = to.def().with(if replays { Flags::EARLY_CLOBBER } else { Flags::empty() });
        self.push(&format!("S_LOAD_{}_IMM", dwords_name(dwords)), operands![to, base, offset]);
        self.set_memory_order(MemoryOrder::Invariant);
    }

    /// Says how freely the last instruction may be moved.
    pub(super) fn set_memory_order(&mut self, order: MemoryOrder) {
        self.code().last_mut().into_iter().for_each(|access| access.memory = order);
    }

    pub(super) fn memory(&mut self, id: NodeId, access: Access) {
        let node = &self.graph.nodes[id];
        let (address, data, resource, scalar_offset) =
            (&node.args[0], &node.args[1], &node.args[2], &node.args[3]);
        let stores_first = self.isa.has(Feature::CompareStore);
        let is_atomic = matches!(access.transfer, Transfer::Atomic(..));
        // LDS has no exchange that returns nothing.
        let exchanges = access.space == Space::Lds && matches!(access.transfer, Transfer::Atomic("SWAP", _));
        let returns = access.transfer == Transfer::Load || exchanges || is_atomic && self.used[id];
        let result = returns.then(|| self.result(id));
        if let Some(to) = result.filter(|to| !self.function.bank(to).is_vector()) {
            return self.scalar_load(to, address, access.offset.into());
        }

        let order = match access.space {
            _ if access.volatile || is_atomic => MemoryOrder::Ordered,
            Space::Constant => MemoryOrder::Invariant,
            _ => MemoryOrder::Plain,
        };
        let buffered = access.space == Space::Buffer
            || access.space == Space::Private && self.target.family.scratch_descriptor;
        let return_bit = self.isa.memory().returns.as_str();
        let indexed = buffered && address.len() == 2;
        let offset = format!("offset:{}", access.offset);
        let modifiers = [
            ("idxen", indexed),
            ("offen", buffered),
            (&offset, access.offset != 0),
            (return_bit, is_atomic && returns && access.space != Space::Lds),
            (access.cache, !access.cache.is_empty()),
        ];
        let modifiers: Vec<Operand> =
            modifiers.iter().filter(|&&(_, applies)| applies).map(|(text, _)| Operand::text(text)).collect();
        let operation = match access.transfer {
            Transfer::COMPARE_SWAP if stores_first => {
                operation(Access { transfer: Transfer::Atomic("CMPSWAP", "CMPSTORE_B"), ..access }, returns)
            }
            _ => operation(access, returns),
        };
        let rtn = if is_atomic && returns { "_RTN" } else { "" };
        if buffered {
            let offset = self.vgpr(address);
            let encoding = if self.isa.has(Feature::Vbuffer) { "VBUFFER_" } else { "" };
            let opcode =
                format!("BUFFER_{operation}_{encoding}{}{rtn}", if indexed { "BOTHEN" } else { "OFFEN" });
            let access = |this: &mut Self, resource: RegOperand| {
                let issue = |this: &mut Self, scalar_offset: Operand| {
                    this.buffer_access(
                        &opcode,
                        result,
                        data,
                        [operands![offset, resource, scalar_offset], modifiers].concat(),
                    );
                    if !is_atomic {
                        this.set_memory_order(order);
                    }
                };
                match scalar_offset[..] {
                    [] | [Word::ZERO] if this.isa.has(Feature::Vbuffer) => {
                        issue(this, Operand::named("null"));
                    }
                    [] | [Word::ZERO] => issue(this, 0.into()),
                    _ => this.with_scalar(scalar_offset, |this, register| issue(this, register.into())),
                }
            };
            return match resource.is_empty() {
                true => access(self, RegOperand::physical(PhysReg::new(File::Sgpr, 0), 4)),
                false => self.with_scalar(resource, access),
            };
        }

        let mut values = Vec::new();
        match access.transfer {
            Transfer::Load => {}
            // LDS takes the two values apart, and `ds_cmpst` takes the expected one first.
            Transfer::COMPARE_SWAP if access.space == Space::Lds => {
                let (new, expected) = data.split_at(data.len() / 2);
                let order = if stores_first { [new, expected] } else { [expected, new] };
                values.extend(order.map(|value| Operand::from(self.vgpr(value))));
            }
            _ => values.push(self.vgpr(data).into()),
        }
        let (opcode, address, base) = match access.space {
            Space::Lds => (format!("DS_{operation}_gfx9"), self.vgpr(address), None),
            Space::Flat => (format!("FLAT_{operation}{rtn}"), self.vgpr(address), None),
            Space::Private => {
                (format!("SCRATCH_{operation}"), self.vgpr(address), Some(Operand::named("off")))
            }
            _ if self.is_scalar(address) => {
                let base = self.register(address, File::Sgpr);
                (format!("GLOBAL_{operation}_SADDR{rtn}"), self.vgpr(&[Word::ZERO]), Some(base.into()))
            }
            _ => (format!("GLOBAL_{operation}{rtn}"), self.vgpr(address), Some(Operand::named("off"))),
        };
        let start = result.map(RegOperand::def).into_iter().chain([address]).map(Operand::from);
        self.push(&opcode, start.chain(values).chain(base).chain(modifiers).collect());
        self.set_memory_order(order);
    }

    /// A buffer instruction has one data operand, through which an atomic also returns.
    fn buffer_access(&mut self, opcode: &str, result: Option<RegOperand>, data: &[Word], rest: Vec<Operand>) {
        match result {
            Some(to) if data.is_empty() => self.push(opcode, [operands![to.def()], rest].concat()),
            Some(to) => {
                let both = self.fresh(File::Vgpr, data.len() as u32);
                self.copy(both, data);
                self.push(
                    opcode,
                    [operands![both.def()], rest, operands![both.with(Flags::IMPLICIT)]].concat(),
                );
                self.push("COPY", operands![to.def(), both.sub(0, to.part.dwords())]);
            }
            None => {
                let data = self.vgpr(data);
                self.push(opcode, [operands![data], rest].concat());
            }
        }
    }

    /// The data of a GWS instruction. Where the hardware reads a pair it must be in an even register.
    fn gws_data(&mut self, data: &[Word]) -> RegOperand {
        if self.target.family.gws != Gws::Even {
            return self.vgpr(data);
        }
        let bank = if self.flow.file(data[0]) == File::Agpr { Bank::AnyVector } else { Bank::Vgpr };
        self.in_even_register(data, bank)
    }

    pub(super) fn gws(&mut self, node: &Node, opcode: &str) {
        let mut operands: Vec<Operand> =
            node.args.get(1).map(|data| self.gws_data(data).into()).into_iter().collect();
        let set_m0 = Operand::Special(Special::M0, Flags::DEF);
        // The resource is the offset plus bits 16 to 21 of m0.
        match constant(&node.args[0]).filter(|&id| id <= 0xffff) {
            Some(id) => {
                self.push("S_MOV_B32", operands![set_m0, 0]);
                operands.push(Operand::text(&format!("offset:{id}")));
            }
            None => {
                let id = self.register(&node.args[0], File::Sgpr);
                self.push("S_LSHL_B32", operands![set_m0, id, 16]);
            }
        }
        operands.push(Operand::text("gds"));
        self.push(opcode, operands);
        self.push("S_WAITCNT", vec![Operand::text("vmcnt(0) expcnt(0) lgkmcnt(0)")]);
        self.code().last_mut().into_iter().for_each(|wait| wait.bundled = true);
    }
}
