//! From bytes to a [`Module`]. Whatever a `Module` can't hold is refused here, so that no pass meets it.

use super::{Function, Global, Instruction, Module, Op, Segment, Signature, Type, without_dead_code};
use anyhow::{Context, Result, bail};
use wasmparser::{
    BinaryReader, BlockType, ConstExpr, DataKind, ElementItems, ElementKind, ExternalKind, FuncType, FunctionBody,
    KnownCustom, Name, Operator, Parser, Payload, TypeRef, ValType, Validator, WasmFeatures,
};

/// Of these, what has no [`Op`] or [`Type`] is refused later, by name.
const FEATURES: WasmFeatures = WasmFeatures::WASM2.difference(WasmFeatures::MULTI_VALUE.union(WasmFeatures::SIMD));

impl Module {
    pub fn read(wasm: &[u8]) -> Result<Self> {
        Validator::new_with_features(FEATURES)
            .validate_all(wasm)
            .context("the module is not one that can be shrunk")?;
        let mut module = Self::default();
        let mut bodies = 0;
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => {
                    module.indirect =
                        types.into_iter_err_on_gc_types().map(|it| signature(&it?)).collect::<Result<_>>()?;
                }
                Payload::CodeSectionEntry(body) => {
                    let mut defined = module.functions.iter_mut().filter(|function| function.import.is_none());
                    read_body(defined.nth(bodies).context("a body has no function")?, &body, wasm)?;
                    bodies += 1;
                }
                payload => module.read_section(payload)?,
            }
        }
        Ok(module)
    }

    fn read_section(&mut self, payload: Payload) -> Result<()> {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports {
                    let import = import?;
                    match (import.module, import.name, import.ty) {
                        (from, name, TypeRef::Func(index)) => self.declare(index, Some((from.into(), name.into()))),
                        ("env", "memory", TypeRef::Memory(memory)) => self.pages = memory.initial,
                        (_, name, _) => bail!("the import `{name}` is neither a function nor WASM-4's memory"),
                    }
                }
            }
            Payload::FunctionSection(functions) => {
                for index in functions {
                    self.declare(index?, None);
                }
            }
            Payload::TableSection(tables) => {
                self.table_size = tables.into_iter().next().transpose()?.map(|table| table.ty.initial);
            }
            Payload::MemorySection(_) => bail!("the module has a memory of its own: link it with --import-memory"),
            Payload::GlobalSection(globals) => {
                for global in globals {
                    let global = global?;
                    self.globals.push(Global { mutable: global.ty.mutable, initial: constant(&global.init_expr)? });
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.kind == ExternalKind::Func {
                        self.exports.push((export.name.into(), export.index));
                    } else if export.kind == ExternalKind::Global
                        && let Op::I32(address) = self.globals[export.index as usize].initial
                    {
                        self.symbols.insert(export.name.into(), address as u32);
                    }
                }
            }
            Payload::StartSection { func, .. } => self.start = Some(func),
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(items)) =
                        (element.kind, element.items)
                    else {
                        bail!("an element segment is not a list of functions at a fixed place");
                    };
                    let items = items.into_iter().collect::<Result<_, _>>()?;
                    self.elements.push(Segment { at: address(&offset_expr)?, items });
                }
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else { bail!("a data segment is passive") };
                    self.data.push(Segment { at: address(&offset_expr)?, items: segment.data.to_vec() });
                }
            }
            Payload::CustomSection(section) => {
                self.notes.insert(section.name().into(), section.data().into());
                let KnownCustom::Name(subsections) = section.as_known() else { return Ok(()) };
                for subsection in subsections {
                    let Name::Function(names) = subsection? else { continue };
                    for naming in names {
                        let naming = naming?;
                        let function =
                            self.functions.get_mut(naming.index as usize).context("a name has no function")?;
                        function.name = format!("{:#}", rustc_demangle::demangle(naming.name));
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn declare(&mut self, signature: u32, import: Option<(String, String)>) {
        let signature = self.indirect[signature as usize].clone();
        self.functions.push(Function { import, signature, ..Function::default() });
    }
}

fn read_body(function: &mut Function, body: &FunctionBody, wasm: &[u8]) -> Result<()> {
    for run in body.get_locals_reader()? {
        let (count, kind) = run?;
        function.locals.extend(std::iter::repeat_n(value_type(kind)?, count as usize));
    }
    let mut code = Vec::new();
    for operator in body.get_operators_reader()?.into_iter_with_offsets() {
        let (operator, offset) = operator?;
        if operator != Operator::Nop {
            code.push(Instruction::from(op(&operator, &wasm[offset..])?));
        }
    }
    let _end = code.pop();
    function.code = without_dead_code(code);
    Ok(())
}

/// `bytes` begin with the operator's own.
fn op(operator: &Operator, bytes: &[u8]) -> Result<Op> {
    let result = |block: BlockType| match block {
        BlockType::Empty => Ok(None),
        BlockType::Type(result) => value_type(result).map(Some),
        BlockType::FuncType(_) => bail!("a block has parameters"),
    };
    let offset = || {
        let mut immediates = BinaryReader::new(&bytes[1..], 0);
        immediates.read_var_u32().and_then(|_alignment| immediates.read_var_u32())
    };
    Ok(match *operator {
        Operator::Unreachable => Op::Unreachable,
        Operator::Block { blockty } => Op::Block(result(blockty)?),
        Operator::Loop { blockty } => Op::Loop(result(blockty)?),
        Operator::If { blockty } => Op::If(result(blockty)?),
        Operator::Else => Op::Else,
        Operator::End => Op::End,
        Operator::Br { relative_depth } => Op::Br(relative_depth),
        Operator::BrIf { relative_depth } => Op::BrIf(relative_depth),
        Operator::BrTable { ref targets } => {
            Op::BrTable(targets.targets().chain([Ok(targets.default())]).collect::<Result<_, _>>()?)
        }
        Operator::Return => Op::Return,
        Operator::Call { function_index } => Op::Call(function_index),
        Operator::CallIndirect { type_index, .. } => Op::CallIndirect(type_index),
        Operator::Drop => Op::Drop,
        Operator::Select => Op::Select,
        Operator::LocalGet { local_index } => Op::Get(local_index),
        Operator::LocalSet { local_index } => Op::Set(local_index),
        Operator::LocalTee { local_index } => Op::Tee(local_index),
        Operator::GlobalGet { global_index } => Op::GlobalGet(global_index),
        Operator::GlobalSet { global_index } => Op::GlobalSet(global_index),
        Operator::I32Const { value } => Op::I32(value),
        Operator::I64Const { value } => Op::I64(value),
        Operator::F32Const { value } => Op::F32(value.bits()),
        Operator::F64Const { value } => Op::F64(value.bits()),
        Operator::MemoryCopy { .. } => Op::Copy,
        Operator::MemoryFill { .. } => Op::Fill,
        _ => match *bytes {
            [opcode @ 0x28..=0x35, ..] => Op::Load(opcode, offset()?),
            [opcode @ 0x36..=0x3e, ..] => Op::Store(opcode, offset()?),
            [opcode @ 0x45..=0xc4, ..] => Op::Numeric(opcode),
            [0xfc, opcode @ 0..=7, ..] => Op::Saturate(opcode),
            _ => bail!("the instruction {operator:?} is not supported"),
        },
    })
}

fn value_type(kind: ValType) -> Result<Type> {
    Ok(match kind {
        ValType::I32 => Type::I32,
        ValType::I64 => Type::I64,
        ValType::F32 => Type::F32,
        ValType::F64 => Type::F64,
        _ => bail!("the type {kind} is not supported"),
    })
}

fn signature(function: &FuncType) -> Result<Signature> {
    let params = function.params().iter().copied().map(value_type).collect::<Result<_>>()?;
    Ok(Signature { params, result: function.results().first().copied().map(value_type).transpose()? })
}

fn constant(expression: &ConstExpr) -> Result<Op> {
    let operators = expression.get_operators_reader().into_iter().collect::<Result<Vec<_>, _>>()?;
    let [operator, Operator::End] = &operators[..] else { bail!("an initial value is not a single constant") };
    op(operator, &[])
}

fn address(expression: &ConstExpr) -> Result<u32> {
    let Op::I32(address) = constant(expression)? else { bail!("a segment is not at a fixed place") };
    Ok(address as u32)
}

#[cfg(test)]
mod tests {
    use crate::testing::{linked, rewritten};
    use crate::wasm::Module;

    #[test]
    fn floats_wide_numbers_and_dead_code_come_through() {
        let code = "(i32.add (i32.trunc_sat_f64_s (f64.promote_f32 (f32.mul (f32.convert_i32_s (local.get 0)) (f32.const 1.5))))
        (i32.wrap_i64 (i64.shr_u (i64.const -5) (i64.extend_i32_u (local.get 0))))) return (block nop) i32.add";
        let fields = format!(r#"(func (export "f") (param i32) (result i32) {code})"#);
        let module = rewritten(&fields, crate::passes::stacking::run);
        assert_eq!(module.functions[0].code.len(), 13);
    }

    #[test]
    fn what_no_pass_knows_is_refused_with_the_reason() {
        for (fields, reason) in [
            ("(func (drop (memory.size)))", "MemorySize"),
            ("(func (result i32 i32) unreachable)", "multi"),
            ("(func (param externref))", "the type externref is not supported"),
            (r#"(data "passive")"#, "a data segment is passive"),
            (r#"(import "env" "g" (global i32))"#, "the import `g` is neither"),
        ] {
            let message = format!("{:#}", Module::read(&linked(fields)).unwrap_err());
            assert!(message.contains(reason), "{message}");
        }
    }
}
