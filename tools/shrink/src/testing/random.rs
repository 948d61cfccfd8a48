//! Random programs, for the cases that nobody thought of.

use super::{NO_PROFILE, SPARE, rewritten, wasm_opt};
use crate::passes::{binaryen, blocks, bytecode, constants, masks, offsets, order, outline, stacking};
use crate::wasm::Module;
use fastrand::Rng;

const PROGRAMS: u64 = 150;
const FUNCTIONS: usize = 4;
/// Binaryen is slow to start, so it gets this many in one module.
const PROGRAMS_FOR_BINARYEN: u64 = 40;
const PASSES: [fn(&mut Module); 7] =
    [masks::run, offsets::run, outline::run, blocks::run, stacking::run, order::run, constants::run];

struct Writer {
    /// Starts again from one of a few seeds now and then, so that shapes repeat.
    shapes: Rng,
    leaves: Rng,
    /// A function calls only those before it, so that it ends.
    function: usize,
    /// In the names of its functions.
    seed: u64,
    /// For each open block, whether a jump to it carries a value. Nothing jumps to a loop but its own counter.
    labels: Vec<Option<bool>>,
}

impl Writer {
    fn pick(&mut self, words: &'static str) -> &'static str {
        self.shapes.choice(words.split(' ').collect::<Vec<_>>()).unwrap()
    }

    fn label(&mut self, carries: bool) -> Option<usize> {
        let depths = self.labels.iter().rev().enumerate().filter(|it| *it.1 == Some(carries)).map(|it| it.0);
        self.shapes.choice(depths.collect::<Vec<_>>())
    }

    fn inside(&mut self, label: Option<bool>, depth: u32) -> String {
        self.labels.push(label);
        let mut code: String = (0..self.shapes.u8(..4)).map(|_| self.statement(depth)).collect();
        if label == Some(true) {
            code += &self.value(depth);
        } else if let Some(target) = self.label(false).filter(|_| self.shapes.u8(..3) == 0) {
            code += &format!("(br {target})");
        }
        self.labels.pop();
        code
    }

    fn address(&mut self, depth: u32) -> String {
        match self.shapes.u8(..3) {
            0 => format!("(i32.const {})", 9000 + self.leaves.u32(..4)),
            _ => format!("(i32.add (i32.and {} (i32.const 3)) (i32.const 9000))", self.value(depth)),
        }
    }

    /// An operation that would trap for some values of a local, inside the test that keeps those from it.
    fn guarded(&mut self, local: u8) -> String {
        let (x, other) = (format!("(local.get {local})"), self.value(0));
        let inverse = format!("(f32.div (f32.const 900) (f32.convert_i32_s {x}))");
        let (is_safe, risk) = match self.shapes.u8(..3) {
            0 => (x.clone(), format!("(i32.{} {other} {x})", self.pick("div_u rem_u rem_s"))),
            1 => (format!("(i32.lt_u {x} (i32.const 4))"), format!("(i32.load8_u offset=9000 {x})")),
            _ => (format!("(f32.lt (f32.abs {inverse}) (f32.const 1000))"), format!("(i32.trunc_f32_s {inverse})")),
        };
        format!("(if (result i32) {is_safe} (then {risk}) (else {other}))")
    }

    fn value(&mut self, depth: u32) -> String {
        let (local, inner) = (self.leaves.u8(..4), depth.saturating_sub(1));
        match self.shapes.u8(..if depth == 0 { 3 } else { 18 }) {
            0 => format!("(i32.const {})", self.leaves.choice([0, 1, 1, 5, 127, 128, 255, 70_000, -1]).unwrap()),
            1 | 2 => format!("(local.get {local})"),
            3 => format!("(i32.{} {})", self.pick("load load8_u load8_s load16_u"), self.address(inner)),
            4 => format!("(i32.{} {})", self.pick("eqz eqz clz"), self.value(inner)),
            5 => format!("(i32.and {} (i32.const {}))", self.value(inner), self.pick("1 255 255 65535")),
            6 => format!("(i32.{} {} (i32.const 3))", self.pick("div_s div_u rem_s rem_u"), self.value(inner)),
            7 => format!("(local.tee {local} {})", self.value(inner)),
            8 => format!("(select {} {} {})", self.value(inner), self.value(0), self.value(inner)),
            9 => format!("(block (result i32) {})", self.inside(Some(true), inner)),
            10 => {
                let [then, otherwise] = [(); 2].map(|()| self.inside(Some(true), inner));
                format!("(if (result i32) {} (then {then}) (else {otherwise}))", self.value(inner))
            }
            11 if self.function > 0 => {
                let callee = format!("$p{}f{}", self.seed, self.shapes.usize(..self.function));
                format!("(call {callee} {} {})", self.value(inner), self.value(inner))
            }
            12 | 13 => self.guarded(local),
            _ => {
                let operator = self.pick("add sub mul and or xor shl shr_s shr_u eq ne lt_s lt_u gt_u le_s ge_u");
                format!("(i32.{operator} {} {})", self.value(inner), self.value(inner))
            }
        }
    }

    fn statement(&mut self, depth: u32) -> String {
        if self.leaves.u8(..4) == 0 {
            self.shapes.seed(self.leaves.u64(..12));
        }
        let (local, inner) = (self.leaves.u8(..4), depth.saturating_sub(1));
        match (self.shapes.u8(..if depth == 0 { 4 } else { 11 }), self.label(false), self.label(true)) {
            (0, ..) => format!("(i32.{} {} {})", self.pick("store store8"), self.address(inner), self.value(inner)),
            (1 | 4, Some(target), _) => format!("(br_if {target} {})", self.value(inner)),
            (5, _, Some(target)) => format!("(drop (br_if {target} {} {}))", self.value(inner), self.value(inner)),
            (6, ..) => format!("(block {})", self.inside(Some(false), inner)),
            (7 | 8, ..) => format!("(if {} (then {}))", self.value(inner), self.inside(Some(false), inner)),
            (9, Some(target), _) => format!("(block (br_table 0 {} 0 (local.get {local})))", target + 1),
            (10, ..) => {
                let count = "(i32.and (local.tee 4 (i32.add (local.get 4) (i32.const 1))) (i32.const 1))";
                let again = format!("(br_if 0 (i32.and {count} (i32.lt_u (local.get 4) (i32.const 9))))");
                format!("(loop {} {again})", self.inside(None, inner))
            }
            _ => format!("(local.set {local} {})", self.value(inner)),
        }
    }
}

fn program(seed: u64) -> String {
    let mut writer = Writer {
        shapes: Rng::with_seed(seed),
        leaves: Rng::with_seed(!seed),
        function: 0,
        seed,
        labels: vec![Some(true)],
    };
    let function = |function| {
        writer.function = function;
        let name = format!("p{seed}f{function}");
        let export = if function + 2 < FUNCTIONS { String::new() } else { format!(r#"(export "{name}")"#) };
        let body: String = (0..6).map(|_| writer.statement(4)).collect();
        format!("(func ${name} {export} (param i32 i32) (result i32) (local i32 i32 i32) {body} {})", writer.value(2))
    };
    (0..FUNCTIONS).map(function).collect()
}

#[test]
fn passes_in_any_order_leave_a_program_doing_what_it_did() {
    let mut has_changed = [false; PASSES.len()];
    for seed in 0..PROGRAMS {
        println!("program {seed}");
        let mut random = Rng::with_seed(seed);
        rewritten(&program(seed), |module| {
            for pass in (0..PASSES.len()).map(|_| random.usize(..PASSES.len())) {
                let before = module.write();
                PASSES[pass](module);
                has_changed[pass] |= module.write() != before;
            }
        });
    }
    assert_eq!(has_changed, [true; PASSES.len()], "some pass was never put to the test");
}

#[test]
fn binaryen_is_promised_nothing_that_is_false_of_a_program_that_never_traps() {
    rewritten(&(0..PROGRAMS_FOR_BINARYEN).map(program).collect::<String>(), |module| {
        binaryen::RUNS.iter().for_each(|passes| binaryen::run(module, &wasm_opt(), passes).unwrap());
    });
}

#[test]
fn bytecode_between_hot_instructions_does_what_the_wasm_did() {
    let (mut resident, mut paged) = (0, 0);
    for seed in 0..PROGRAMS {
        println!("program {seed}");
        let mut random = Rng::with_seed(seed);
        rewritten(&program(seed), |module| {
            (0..random.u8(..4)).for_each(|_| PASSES[random.usize(..PASSES.len())](module));
            let rarity = 16 << random.u32(..6);
            module.instructions_mut().filter(|_| random.u32(..rarity) == 0).for_each(|it| it.heat.price = 10_000.0);
            // With so little memory, a stack that outgrew its bound would soon spoil the rest.
            let needed = bytecode::run(&mut module.clone(), SPARE, &NO_PROFILE).unwrap().needed.len() as u32;
            let summary =
                bytecode::run(module, SPARE.start..SPARE.start + needed + random.u32(..200), &NO_PROFILE).unwrap();
            resident += summary.resident;
            paged += summary.paged;
        });
    }
    assert!(resident > 0 && paged > 0);
}
