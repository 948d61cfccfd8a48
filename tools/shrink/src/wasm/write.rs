//! From a [`Module`] to bytes.

use super::{Function, Module, Op, Signature, Type};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, Encode, EntityType, ExportKind, ExportSection,
    FunctionSection, GlobalSection, GlobalType, ImportSection, MemoryType, RefType, StartSection, TableSection,
    TableType, TypeSection, ValType,
};

impl Module {
    /// Leaves out names, unused signatures and empty sections.
    pub fn write(&self) -> Vec<u8> {
        let mut signatures = Signatures::default();
        let (mut imports, mut functions, mut code) = (ImportSection::new(), FunctionSection::new(), CodeSection::new());
        // A maximum is optional, and WASM-4's memory can't grow anyway.
        let memory =
            MemoryType { minimum: self.pages, maximum: None, memory64: false, shared: false, page_size_log2: None };
        imports.import("env", "memory", memory);
        for function in &self.functions {
            let signature = signatures.index(&function.signature);
            if let Some((from, name)) = &function.import {
                imports.import(from, name, EntityType::Function(signature));
            } else {
                functions.function(signature);
                code.function(&self.body(function, &mut signatures));
            }
        }

        let mut types = TypeSection::new();
        for Signature { params, result } in signatures.0 {
            types.ty().function(params.iter().copied().map(value_type), result.map(value_type));
        }
        let mut tables = TableSection::new();
        if let Some(minimum) = self.table_size {
            let element_type = RefType::FUNCREF;
            tables.table(TableType { element_type, minimum, maximum: Some(minimum), table64: false, shared: false });
        }
        let mut globals = GlobalSection::new();
        for global in &self.globals {
            let (_, kind) = global.initial.arithmetic().expect("a global starts as a constant");
            let kind = GlobalType { val_type: value_type(kind), mutable: global.mutable, shared: false };
            globals.global(kind, &ConstExpr::raw(bytes_of(&global.initial)));
        }
        let mut exports = ExportSection::new();
        for (name, function) in &self.exports {
            exports.export(name, ExportKind::Func, *function);
        }
        let mut elements = ElementSection::new();
        for segment in &self.elements {
            let items = Elements::Functions(segment.items.as_slice().into());
            elements.active(None, &ConstExpr::i32_const(segment.at as i32), items);
        }
        let mut data = DataSection::new();
        for segment in &self.data {
            data.active(0, &ConstExpr::i32_const(segment.at as i32), segment.items.iter().copied());
        }

        let mut wasm = wasm_encoder::Module::new();
        macro_rules! unless_empty {
            ($($section:ident),*) => {$(
                if !$section.is_empty() {
                    wasm.section(&$section);
                }
            )*};
        }
        unless_empty!(types, imports, functions, tables, globals, exports);
        if let Some(function_index) = self.start {
            wasm.section(&StartSection { function_index });
        }
        unless_empty!(elements, code, data);
        wasm.finish()
    }

    fn body<'a>(&'a self, function: &Function, signatures: &mut Signatures<'a>) -> wasm_encoder::Function {
        let mut body = wasm_encoder::Function::new_with_locals_types(function.locals.iter().copied().map(value_type));
        for op in function.ops().chain([&Op::End]) {
            body.raw(match *op {
                Op::CallIndirect(old) => bytes_of(&Op::CallIndirect(signatures.index(&self.indirect[old as usize]))),
                _ => bytes_of(op),
            });
        }
        body
    }
}

/// Those in use, each once.
#[derive(Default)]
struct Signatures<'a>(Vec<&'a Signature>);

impl<'a> Signatures<'a> {
    fn index(&mut self, signature: &'a Signature) -> u32 {
        self.0.iter().position(|&known| known == signature).unwrap_or_else(|| {
            self.0.push(signature);
            self.0.len() - 1
        }) as u32
    }
}

fn bytes_of(op: &Op) -> Vec<u8> {
    let mut bytes = Vec::new();
    op.encode(&mut bytes);
    bytes
}

fn value_type(kind: Type) -> ValType {
    match kind {
        Type::I32 => ValType::I32,
        Type::I64 => ValType::I64,
        Type::F32 => ValType::F32,
        Type::F64 => ValType::F64,
    }
}
