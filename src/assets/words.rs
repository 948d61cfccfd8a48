//! A text together with what goes in its blanks.

use super::Text;
use bytemuck::Zeroable;

/// A text, and what its `{$}` and `{#}` stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Words {
    pub text: Text,
    /// The number above the subject. As two fields, `Words` is passed as two numbers and not through memory.
    blanks: u32,
}

impl Words {
    #[inline(always)]
    pub fn about(self, subject: Text) -> Self {
        Self { blanks: self.blanks | u32::from(subject.0), ..self }
    }

    /// Up to 65,535.
    #[inline(always)]
    pub fn counting(self, number: u32) -> Self {
        Self { blanks: self.blanks | number << u16::BITS, ..self }
    }

    /// Another text, with the same in its blanks.
    pub fn reworded(self, text: Text) -> Self {
        Self { text, ..self }
    }

    pub fn subject(self) -> Text {
        Text(self.blanks as u16)
    }

    pub fn number(self) -> u32 {
        self.blanks >> u16::BITS
    }
}

impl Text {
    #[inline(always)]
    pub fn about(self, subject: Text) -> Words {
        Words::from(self).about(subject)
    }

    #[inline(always)]
    pub fn counting(self, number: u32) -> Words {
        Words::from(self).counting(number)
    }
}

impl From<Text> for Words {
    #[inline(always)]
    fn from(text: Text) -> Self {
        Self { text, blanks: 0 }
    }
}
