//! Adds the interpreter to the module, and takes out the wasm that has become bytecode.

use super::border::Links;
use super::callees::{Callees, function, signature};
use super::place::Places;
use super::prefix::ROW_BYTES;
use super::regions::Region;
use super::token::{Arity, FIRST_CALL, SLOT_BYTES};
use super::{lower, rom};
use crate::wasm::{Function, Heat, Module, Op, Segment, code};
use anyhow::{Context, Result};
use std::collections::BTreeSet;

const INTERPRETER: &str = include_str!("interpreter.wat");

pub fn run(module: &mut Module, regions: &[Region], callees: &Callees, places: &Places) -> Result<()> {
    let storer = rom::storer(module, places.window);
    let storer = add(module, storer);
    let top = module.globals.len() as u32;
    let pager = add(module, rom::pager(&places.rom, storer, places.window));
    let caller = caller(module, callees, top);
    let imports = [pager, add(module, caller)];
    let (run, fetch) = add_interpreter(module, imports, places)?;

    let mut enters = vec![run];
    for region in regions.iter().rev().filter(|region| !region.is_whole) {
        while enters.len() <= region.border.arguments() {
            enters.push(add(module, enter(enters.len() as u32, enters[enters.len() - 1], top)));
        }
    }
    let mut edits = vec![Vec::new(); module.functions.len()];
    for (region, &address) in regions.iter().zip(&places.addresses).filter(|(region, _)| !region.is_whole) {
        let slots = lower::slots(&module.functions[region.function], region);
        let enter = enters[region.border.arguments()];
        let stub = region.border.stub(&Links { address: address.into(), enter, fetch, slot: &|local| slots[&local] });
        edits[region.function].extend(region.code.clone().map(|at| (at, Vec::new())));
        edits[region.function].push((region.code.start, stub));
    }
    module.functions.iter_mut().zip(edits).for_each(|(function, edits)| function.edit(edits));

    extend_table(module, callees.natives.iter().map(|&(_, callee)| callee as u32).collect());
    module.data.push(Segment { at: places.image_at, items: places.image.clone() });
    let kept: Vec<_> = module.reachable(module.entries().chain(module.in_table()), None).ones().collect();
    module.renumber(&kept);
    Ok(())
}

/// It counts as hot, so that no later pass makes it slower.
pub fn add(module: &mut Module, mut function: Function) -> u32 {
    function.code.iter_mut().for_each(|instruction| instruction.heat = Heat::HOTTEST);
    module.functions.push(function);
    module.functions.len() as u32 - 1
}

/// Returns the indices of its `run` and its `fetch`.
fn add_interpreter(module: &mut Module, imports: [u32; 2], places: &Places) -> Result<(u32, u32)> {
    // It loads the eight bytes that end at an address.
    const LOOK_BACK: u32 = 7;
    let names = [
        ("STACK", places.stack),
        ("WINDOW_START", places.window),
        ("PAGE", places.page),
        ("WINDOW_BASE", places.window + rom::WINDOW_BYTES - rom::PAGE_BYTES as u32 - LOOK_BACK),
        ("RESIDENT_BASE", places.resident_end - LOOK_BACK),
        ("TABLES", places.tables),
        ("BEFORE_ROWS", places.tables - ROW_BYTES as u32),
        ("FIRST_CALL", FIRST_CALL as u32),
    ];
    let text = names.iter().fold(INTERPRETER.to_owned(), |text, (name, value)| text.replace(name, &value.to_string()));
    let mut interpreter = Module::read(&wat::parse_str(text)?)?;

    let numbers: Vec<_> =
        imports.into_iter().chain(module.functions.len() as u32..).take(interpreter.functions.len()).collect();
    for instruction in interpreter.instructions_mut() {
        match &mut instruction.op {
            Op::Call(callee) => *callee = numbers[*callee as usize],
            Op::GlobalGet(global) | Op::GlobalSet(global) => *global += module.globals.len() as u32,
            _ => {}
        }
    }
    let export = |name| interpreter.export(name).map(|index| numbers[index]).context("the interpreter lacks an export");
    let exports = (export("run")?, export("fetch")?);
    interpreter.functions.into_iter().skip(imports.len()).for_each(|function| _ = add(module, function));
    module.globals.extend(interpreter.globals);
    Ok(exports)
}

/// The interpreter's `$call`. An indirect call names its signature, so there is one for each arity.
fn caller(module: &mut Module, callees: &Callees, top: u32) -> Function {
    let (arity_local, number_local) = (0, 1);
    let arities: Vec<_> = callees.natives.iter().map(|it| it.0).collect::<BTreeSet<_>>().into_iter().collect();
    let case = |number| arities.iter().position(|arity| arity.number() == number).unwrap_or(0) as u32;
    let mut ops = vec![Op::Block(None); arities.len()];
    if let Some(last) = arities.last() {
        ops.extend([Op::Get(arity_local), Op::BrTable((0..=last.number()).map(case).collect())]);
    }
    for &arity in &arities {
        ops.push(Op::End);
        ops.extend(
            (0..arity.params as u32).flat_map(|nth| [Op::GlobalGet(top), Op::Load(code::LOAD, nth * SLOT_BYTES)]),
        );
        ops.extend([Op::Get(number_local), Op::CallIndirect(module.indirect.len() as u32)]);
        ops.extend((!arity.has_result).then_some(Op::I32(0)));
        ops.push(Op::Return);
        module.indirect.push(signature(arity));
    }
    ops.extend(arities.is_empty().then_some(Op::Unreachable));
    function(Arity { params: 2, has_result: true }, ops)
}

/// What a stub calls, with so many arguments and then an address. It stores the last, and hands on the rest.
fn enter(arguments: u32, fewer: u32, top: u32) -> Function {
    let last = arguments - 1;
    let store = [Op::GlobalGet(top), Op::Get(last), Op::Store(code::STORE, last * SLOT_BYTES)];
    let ops = store.into_iter().chain((0..last).chain([arguments]).map(Op::Get)).chain([Op::Call(fewer)]);
    function(Arity { params: arguments as usize + 1, has_result: true }, ops)
}

fn extend_table(module: &mut Module, functions: Vec<u32>) {
    let at = module.table_size.unwrap_or(0) as u32;
    module.table_size = Some(u64::from(at) + functions.len() as u64);
    match module.elements.last_mut() {
        Some(last) if last.at + last.items.len() as u32 == at => last.items.extend(functions),
        _ => module.elements.push(Segment { at, items: functions }),
    }
}
