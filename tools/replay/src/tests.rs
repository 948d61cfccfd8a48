//! The cases that the reader in TypeScript passes too.

use crate::Script;
use serde_json::{Value, json};

#[test]
fn each_case_gives_its_frames_or_its_error() {
    for case in serde_json::from_str::<Vec<Value>>(include_str!("../cases.json")).unwrap() {
        let text = case["text"].as_str().unwrap();
        let found = match text.parse::<Script>() {
            Ok(script) => {
                let written: String = script.steps.iter().map(ToString::to_string).collect();
                assert_eq!(written.parse::<Script>().unwrap(), script);
                let frames: Vec<_> = script.frames().collect();
                let runs = frames.chunk_by(|one, next| one == next).map(|run| (run.len(), run[0]));
                let rows = runs.map(|(frames, (it, (x, y)))| json!([frames, it.pad, it.second_pad, x, y, it.mouse]));
                json!({ "text": text, "frames": rows.collect::<Vec<_>>() })
            }
            Err(error) => json!({ "text": text, "error": format!("{error:#}") }),
        };
        assert_eq!(found, case);
    }
}
