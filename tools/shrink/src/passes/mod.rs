//! Each pass is one rewrite, and says why it is safe.

pub mod binaryen;
pub mod blocks;
pub mod bytecode;
pub mod constants;
pub mod frames;
pub mod masks;
pub mod offsets;
pub mod order;
pub mod outline;
pub mod pack;
pub mod stacking;

use anyhow::{Context, Error, Result};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Pack,
    Frames,
    Binaryen,
    Masks,
    Offsets,
    /// It rewrites nothing, but keeps hot code from being outlined or pooled.
    Profile,
    Outline,
    Blocks,
    Stacking,
    Bytecode,
    Order,
    Constants,
}

impl Pass {
    /// What to say while it runs, if it takes long.
    pub fn doing(self) -> Option<&'static str> {
        Some(match self {
            Self::Pack => "Packing the data",
            Self::Binaryen => "Running wasm-opt",
            Self::Profile => "Playing the scenes",
            Self::Outline => "Sharing code that repeats",
            Self::Bytecode => "Turning cold code into bytecode",
            _ => return None,
        })
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Pass {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        crate::PIPELINE.iter().copied().find(|pass| pass.to_string() == name).context("there is no such pass")
    }
}
