//! The kinds of place that the grid can hold.

#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Zeroable)]
#[repr(u8)]
pub enum Realm {
    Classic,
    /// Adventure's surface.
    Island,
}
