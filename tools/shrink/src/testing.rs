//! Small modules for the tests, and the check that a pass leaves what they do alone.

mod random;

use crate::profile::Profile;
use crate::wasm::{Module, Op};
use std::{iter::once, ops::Range};
use wasmi::{Engine, Linker, Memory, MemoryType, Store, Val};

/// Each export is called with every pair of these.
const ARGUMENTS: [i32; 8] = [0, 1, 2, 7, 127, 200, 0x1_0003, -1];

/// The interpreter may have this memory, so it is never compared.
pub const SPARE: Range<u32> = 20_000..26_000;

pub const NO_PROFILE: Profile = Profile { runs: Vec::new(), loads: Vec::new() };

/// `fields` go into a module that imports WASM-4's memory.
pub fn module(fields: &str) -> Module {
    Module::read(&linked(fields)).unwrap()
}

pub fn wasm_opt() -> [String; 3] {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../node_modules/binaryen/bin/wasm-opt");
    ["node", "--liftoff-only", script].map(String::from)
}

pub fn linked(fields: &str) -> Vec<u8> {
    wat::parse_str(format!(r#"(module (import "env" "memory" (memory 1 1)) {fields})"#)).unwrap()
}

/// Runs `pass`, checks that the module does what it did, and returns it.
#[track_caller]
pub fn rewritten(fields: &str, pass: impl FnOnce(&mut Module)) -> Module {
    let before = module(fields);
    let mut after = before.clone();
    pass(&mut after);
    assert!(behaviour(&before) == behaviour(&after), "it behaves otherwise: {after:?}");
    after
}

/// The code of an exported function of two `i32`s and a spare local, after `pass`, must be `expected`.
#[track_caller]
pub fn assert_rewrites(pass: impl FnOnce(&mut Module), code: &str, expected: &str) {
    let function = |code| format!(r#"(func (export "f") (param i32 i32) (result i32) (local i32) {code})"#);
    assert_eq!(ops(&rewritten(&function(code), pass), 0), ops(&module(&function(expected)), 0));
}

pub fn ops(module: &Module, function: usize) -> Vec<Op> {
    module.functions[function].ops().cloned().collect()
}

pub fn count(module: &Module, wanted: impl Fn(&Op) -> bool) -> usize {
    module.instructions().filter(|instruction| wanted(&instruction.op)).count()
}

/// What each call returns, or `None` for a trap, and the memory after all of them.
fn behaviour(module: &Module) -> (Vec<Option<Option<i32>>>, Vec<u8>) {
    let mut store = Store::new(&Engine::default(), ());
    let memory = Memory::new(&mut store, MemoryType::new(1, Some(1))).unwrap();
    let cart = wasmi::Module::new(store.engine(), module.write()).unwrap();
    let mut linker = Linker::new(store.engine());
    let instance = linker.define("env", "memory", memory).unwrap().instantiate_and_start(&mut store, &cart).unwrap();
    let mut results = Vec::new();
    for (name, index) in &module.exports {
        let (function, signature) =
            (instance.get_func(&store, name).unwrap(), &module.functions[*index as usize].signature);
        for pair in ARGUMENTS.into_iter().flat_map(|first| ARGUMENTS.map(|second| [first, second].map(Val::I32))) {
            let mut result: Vec<_> = once(Val::I32(0)).filter(|_| signature.result.is_some()).collect();
            let call = function.call(&mut store, &pair[..signature.params.len()], &mut result);
            results.push(call.ok().map(|()| result.first().and_then(Val::i32)));
        }
    }
    memory.data_mut(&mut store)[SPARE.start as usize..SPARE.end as usize].fill(0);
    (results, memory.data(&store).to_vec())
}

/// The stack pointer, with 512 bytes above the framebuffer.
pub const STACK: &str = "(global (mut i32) (i32.const 7072))";

/// A function as LLVM writes one with a frame, whose address is in its local.
pub fn framed(name: &str, bytes: u32, body: &str) -> String {
    format!(
        "(func ${name} (local i32)
            (global.set 0 (local.tee 0 (i32.sub (global.get 0) (i32.const {bytes}))))
            {body}
            (global.set 0 (i32.add (local.get 0) (i32.const {bytes}))))"
    )
}
