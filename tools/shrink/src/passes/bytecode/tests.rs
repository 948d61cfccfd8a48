use super::{Interpreted, run};
use crate::testing::{NO_PROFILE, SPARE, count, module, rewritten};
use crate::wasm::{Module, Op, code};
use crate::{Scene, profile};
use std::ops::Range;

/// So many statements that mix local 0, each with a constant of its own.
fn mixing(statements: i32) -> String {
    let mix = |nth| format!("(local.set 0 (i32.add (i32.mul (local.get 0) (i32.const 31)) (i32.const {})))", nth * 37);
    (0..statements).map(mix).collect()
}

fn exported(body: &str) -> String {
    format!(r#"(func (export "f") (param i32 i32) (result i32) (local i32) {body})"#)
}

fn interpreted(fields: &str, spare: Range<u32>) -> (Module, Interpreted) {
    let mut summary = Interpreted::default();
    (rewritten(fields, |module| summary = run(module, spare, &NO_PROFILE).unwrap()), summary)
}

fn is_factor(op: &Op) -> bool {
    *op == Op::I32(31)
}

#[test]
fn bytecode_that_memory_has_no_room_for_is_paged_from_the_rom() {
    let fields = exported(&format!("{} (local.get 0)", mixing(400)));
    let (roomy, summary) = interpreted(&fields, SPARE);
    assert_eq!((summary.paged, count(&roomy, |op| matches!(op, Op::F64(_)))), (0, 0));

    let (tight, summary) = interpreted(&fields, SPARE.start..SPARE.start + summary.needed.len() as u32);
    assert!(summary.resident == 0 && summary.paged > 512);
    assert!(tight.write().len() < module(&fields).write().len() * 2 / 3);
}

#[test]
fn too_little_memory_is_refused_with_the_amount() {
    let mut module = module(&exported(&format!("{} (local.get 0)", mixing(20))));
    let message = run(&mut module, 20_000..20_100, &NO_PROFILE).unwrap_err().to_string();
    assert!(
        message.contains("bytes short: the interpreter needs") && message.ends_with("and 100 are left"),
        "{message}"
    );
}

#[test]
fn a_cold_stretch_of_a_hot_function_hands_back_its_locals_and_its_exit() {
    let hot = "(local.set 1 (i32.rotl (local.get 1) (local.get 2)))";
    let cold =
        format!("{} (local.set 2 (i32.const 5)) (br_table 0 1 2 (i32.and (local.get 0) (i32.const 3)))", mixing(20));
    let body = format!("(block (block (block {hot} {cold}) {hot}) {hot}) (i32.xor (local.get 0) (local.get 1))");
    let module = rewritten(&exported(&body), |module| {
        let is_hot = |op: &Op| matches!(op, Op::Get(1 | 2) | Op::Set(1));
        module.instructions_mut().filter(|it| is_hot(&it.op)).for_each(|instruction| instruction.heat.price = 1000.0);
        run(module, SPARE, &NO_PROFILE).unwrap();
    });
    assert!(!module.functions[0].ops().any(is_factor));
    assert_eq!(module.functions[0].ops().filter(|op| **op == Op::Set(1)).count(), 3);
}

#[test]
fn a_function_that_only_bytecode_calls_leaves_no_wasm_and_starts_with_zeroed_locals() {
    let callee = format!(
        "(func $gone (param i32) (result i32) (local i32) {} {})",
        mixing(9),
        "
        (i32.add (local.get 0) (local.get 1)) (local.set 1 (i32.const 77))"
    );
    let caller = exported(&format!("{} (call $gone (call $gone (local.get 0)))", mixing(9)));
    let (module, _) = interpreted(&(callee + &caller), SPARE);
    assert!(module.functions.iter().all(|function| function.name != "gone"));
}

#[test]
fn a_function_that_can_call_itself_and_a_wide_number_stay_wasm() {
    let again = "(if (i32.and (local.get 1) (i32.const 1))
        (then (return (call 0 (local.get 0) (i32.shr_u (local.get 1) (i32.const 1))))))";
    let (module, _) = interpreted(&exported(&format!("{} {again} (local.get 0)", mixing(20))), SPARE);
    assert_eq!(count(&module, |op| *op == Op::Numeric(code::MUL)), 20);

    let wide = "(i32.wrap_i64 (i64.mul (i64.extend_i32_u (local.get 0)) (i64.const 0x1_0000_0003)))";
    let (module, _) = interpreted(&exported(&format!("{} {wide}", mixing(20))), SPARE);
    assert_eq!(count(&module, |op| *op == Op::I64(0x1_0000_0003)), 1);
}

#[test]
fn a_frame_spends_its_budget_on_bytecode_and_no_more() {
    let left_as_wasm = |budget| {
        let turn = |nth| {
            format!(
                "(loop {} (br_if 0 (i32.rem_u (local.tee 1 (i32.add (local.get 1) (i32.const 1))) (i32.const {nth}))))",
                mixing(20)
            )
        };
        let turns: String = (2..12).map(|nth| format!("(local.set 1 (i32.const 0)) {}", turn(nth))).collect();
        let mut module = module(&format!(r#"(func (export "update") (local i32 i32) {turns})"#));
        let scene = Scene { budget, ..Scene::new("a scene", Vec::new(), "4 -").unwrap() };
        let profile = profile::take(&mut module, &[scene], u32::MAX).unwrap();
        run(&mut module, SPARE, &profile).unwrap();
        (count(&module, is_factor), profile.loads.last().unwrap().instructions)
    };
    let (all, instructions) = left_as_wasm(0);
    let [tight, loose] = [50, 400].map(|times| left_as_wasm(instructions as u32 * times).0);
    assert!(all >= 190 && (40..160).contains(&tight) && loose < 10, "{all}, {tight} and {loose} stay wasm");
}
