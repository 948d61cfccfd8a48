use super::model::{MOST_SECTIONS, Plan, Section, WORD};
use super::{encode::encode, pieces, run, unpack::unpack};
use crate::testing::module;
use bytemuck::Zeroable;

const WEIGHTS: usize = 1000;
const STACK_TOP: u32 = 7072;
const CONTEXTS: &str = "-,1,1+2,word,row,place,3+4+5+6,60";

fn refusal(at: usize, data: &[u8]) -> String {
    let data: String = data.iter().map(|byte| format!("\\{byte:02x}")).collect();
    let fields = format!(r#"(func (export "start") (export "update")) (data (i32.const {at}) "{data}")"#);
    run(&mut module(&fields), STACK_TOP, None).unwrap_err().to_string()
}

#[test]
fn any_bytes_survive_packing() {
    for seed in 0..100 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (mut bytes, mut plan) = (Vec::new(), Plan::zeroed());
        for section in &mut plan.sections[..random.usize(..=MOST_SECTIONS)] {
            let before = bytes.len();
            // From pure noise to long runs, which push the predictions to their limits.
            let run = 1 << random.u32(0..10);
            let mut byte = random.choice([0, u8::MAX]).unwrap();
            for _ in 0..random.usize(0..1 << (seed % 11)) {
                if random.u32(0..run) == 0 {
                    byte = random.u8(..);
                }
                bytes.push(byte);
            }
            let bits = 1 << random.u8(..4);
            let kind = pieces::kind(&format!("3x5x{bits} {CONTEXTS}")).unwrap();
            *section = Section { symbols: (bytes.len() - before) as u32 * 8 / bits, kind };
        }
        plan.packed_at = bytes.len() as u32;
        let mut memory = [vec![0; bytes.len()], encode(&bytes, &plan.sections, WEIGHTS).0].concat();
        unpack(&plan, &mut [0; WEIGHTS], &mut memory);
        assert!(memory.starts_with(&bytes), "seed {seed}");
    }
}

#[test]
fn a_cart_that_does_not_unpack_is_refused() {
    assert_eq!(refusal(30_000, b"data").split(':').next(), Some("`start` does not unpack the data"));
}

#[test]
fn data_that_would_overtake_its_packed_bytes_is_refused() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise: Vec<_> = (0..536).map(|_| random.u8(..)).collect();
    assert!(refusal(65_000, &noise).starts_with("unpacking would write over packed bytes before it reads them"));
}

#[test]
fn data_that_leaves_no_room_for_the_weights_is_refused() {
    assert_eq!(refusal(7100, b"data"), "the unpacker has no memory between the stack and the data");
}

#[test]
fn what_the_cart_does_not_describe_is_tables() {
    let list = |note: &str| {
        let fields = format!(r#"(global (export "pieces") i32 (i32.const 110)) (@custom "pieces" "{note}")"#);
        pieces::list(&module(&fields), 100..200)
    };
    let pieces = list(&format!("30 1x1x8 {CONTEXTS} a file")).unwrap();
    let places: Vec<_> = pieces.iter().map(|piece| (&piece.name[..], piece.bytes.clone())).collect();
    assert_eq!(places, [("tables", 0..10), ("a file", 10..40), ("tables", 40..100)]);
    assert_eq!(pieces[1].kind.contexts[..4], [[0; 4], [1, 0, 0, 0], [1, 2, 0, 0], [WORD, 0, 0, 0]]);
    for start in ["30 1x1x8 ", "30 1x1x8 0,", "30 1x1x8 61,", "30 1x1x8 1+2+3+4+5,", "30 1x1x7 1,", "91 1x1x8 1,"] {
        assert!(list(&format!("{start}1,2,3,4,5,6,7 a file")).is_err(), "{start}");
    }
}
