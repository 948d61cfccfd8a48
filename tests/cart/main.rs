//! Scenarios played on the optimised cart. They are one binary, because each binary costs a link.

mod title;
