//! What chooses a token's code: the stack's height and what made the value on top of it.
//!
//! The interpreter works neither out. Each token's row of its table names the state that follows.

use super::tidy;
use super::token::{Body, Line, Token};

/// Before `Begin`.
const START: State = 0;
/// Up to this height, what made the top value counts.
const LOW: usize = 1;
const MAKERS: usize = 4;
/// All higher stacks share this one's code.
const HIGHEST: usize = 4;
pub const STATES: usize = plain(HIGHEST) + 1;

pub type State = usize;

/// The state at a height where nothing is known of the top value, as at a label.
const fn plain(height: usize) -> State {
    let height = if height < HIGHEST { height } else { HIGHEST };
    START + 1 + if height <= LOW { height * MAKERS } else { (LOW + 1) * MAKERS + height - LOW - 1 }
}

/// For each line, the state before it and the state after it. A label has neither.
pub fn of(body: &Body) -> Vec<Option<[State; 2]>> {
    let (lines, arrivals) = (&body.lines, tidy::arrivals(&body.lines));
    let at_label = |label| plain(lines[arrivals[&label]].height);
    let mut state = START;
    let mut step = |(at, line): (usize, &Line)| {
        let next = match (line.token, lines.get(at + 1)) {
            (Token::Label(label), _) => {
                state = at_label(label);
                return None;
            }
            // Both ways lead to the label's state. A label on the other way is as high, and so has it too.
            (Token::Jump(_, label), _) => at_label(label),
            (Token::Return, _) | (_, None) => plain(0),
            (_, Some(&Line { token: Token::Label(label), .. })) => at_label(label),
            (token, Some(next)) => plain(next.height) + if next.height <= LOW { maker(token) } else { 0 },
        };
        Some([std::mem::replace(&mut state, next), next])
    };
    lines.iter().enumerate().map(&mut step).collect()
}

fn maker(token: Token) -> usize {
    match token {
        Token::Const(_) => 1,
        Token::Get(_) | Token::Tee(_) => 2,
        Token::Call(arity, _) if arity.has_result => 3,
        _ => 0,
    }
}
