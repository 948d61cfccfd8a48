//! Shortens a body in ways that wasm's nested blocks don't allow.

use super::token::{Body, Label, Line, Token, When};
use std::collections::{BTreeMap, BTreeSet};

/// A jump costs about as much as this many tokens.
const JUMP_TOKENS: usize = 2;

pub fn run(mut body: Body) -> Body {
    loop {
        let before = body.lines.clone();
        thread_jumps(&mut body.lines);
        drop_unreached(&mut body.lines);
        drop_short_jumps(&mut body.lines);
        if body.lines == before && !share_an_ending(&mut body.lines) {
            return body;
        }
    }
}

/// Where two stretches are alike and go on to the same place, the first jumps to the second. Tells whether one did.
fn share_an_ending(lines: &mut Vec<Line>) -> bool {
    let arrivals = arrivals(lines);
    // Each stretch's end, and where it goes on: to a token, or with none out of the body.
    let mut ends = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        match line.token {
            Token::Return => ends.push((at + 1, at + 1, None)),
            Token::Jump(When::Always, label) => ends.push((at, at + 1, Some(arrivals[&label]))),
            Token::Label(label) if at > 0 && !lines[at - 1].token.leaves() => {
                ends.push((at, at, Some(arrivals[&label])))
            }
            _ => {}
        }
    }
    let is_plain = |line: &Line| {
        !matches!(line.token, Token::Label(_) | Token::Begin(_) | Token::Jump(When::Always | When::CountedDown, _))
    };
    let mut best = (0, 0..0, 0);
    for &(end, cut, onward) in &ends {
        for &(other, ..) in ends.iter().filter(|other| other.2 == onward && other.0 != end) {
            let pairs = lines[..end].iter().rev().zip(lines[..other].iter().rev());
            let alike =
                pairs.take_while(|(ours, theirs)| ours == theirs && is_plain(ours)).count().min(end.abs_diff(other));
            // A stretch that ended with a jump needs no new one.
            let saving = (alike + JUMP_TOKENS * (cut - end)).saturating_sub(JUMP_TOKENS);
            if alike > 0 && saving > best.0 {
                best = (saving, end - alike..cut, other - alike);
            }
        }
    }
    let (saving, stretch, twin) = best;
    if saving > 0 {
        let (label, height) = (arrivals.keys().last().map_or(0, |last| last + 1), lines[twin].height);
        lines.insert(twin, Line { token: Token::Label(label), height });
        let shift = usize::from(twin <= stretch.start);
        lines.splice(
            stretch.start + shift..stretch.end + shift,
            [Line { token: Token::Jump(When::Always, label), height }],
        );
    }
    saving > 0
}

/// For each label, the place of the first token after it that is not one.
pub fn arrivals(lines: &[Line]) -> BTreeMap<Label, usize> {
    let (mut arrivals, mut next) = (BTreeMap::new(), lines.len());
    for (at, line) in lines.iter().enumerate().rev() {
        match line.token {
            Token::Label(label) => _ = arrivals.insert(label, next),
            _ => next = at,
        }
    }
    arrivals
}

/// A jump to a jump goes straight on, and a jump to a short way out becomes a copy of it.
fn thread_jumps(lines: &mut Vec<Line>) {
    let (arrivals, old) = (arrivals(lines), std::mem::take(lines));
    for mut line in old.iter().copied() {
        if let Token::Jump(when, label) = &mut line.token {
            // Counted, since jumps may go round in a ring.
            for _ in 0..arrivals.len() {
                let Some(Token::Jump(When::Always, next)) = old.get(arrivals[label]).map(|it| it.token) else { break };
                *label = next;
            }
            let ahead = &old[arrivals[label]..];
            let is_plain = |it: &&Line| !matches!(it.token, Token::Label(_) | Token::Jump(..));
            let way_out = ahead.iter().take(JUMP_TOKENS).take_while(is_plain).position(|it| it.token == Token::Return);
            if let (When::Always, Some(last)) = (when, way_out) {
                lines.extend(&ahead[..=last]);
                continue;
            }
        }
        lines.push(line);
    }
}

fn drop_unreached(lines: &mut Vec<Line>) {
    let used: BTreeSet<_> =
        lines.iter().filter_map(|it| if let Token::Jump(_, label) = it.token { Some(label) } else { None }).collect();
    let mut is_reached = true;
    lines.retain(|line| match line.token {
        Token::Label(label) => {
            is_reached |= used.contains(&label);
            used.contains(&label)
        }
        token => {
            let stays = is_reached;
            is_reached &= !token.leaves();
            stays
        }
    });
}

/// Drops a jump to the next token, and turns round a test that only skips a jump.
fn drop_short_jumps(lines: &mut Vec<Line>) {
    let mut at = 0;
    while at < lines.len() {
        let begins_with = |from: usize, label: Label| {
            let mut labels = lines[from..].iter().take_while(|it| matches!(it.token, Token::Label(_)));
            labels.any(|it| it.token == Token::Label(label))
        };
        match (lines[at].token, lines.get(at + 1).map(|next| next.token)) {
            (Token::Jump(When::Always, label), _) if begins_with(at + 1, label) => _ = lines.remove(at),
            (Token::Jump(when @ (When::Zero | When::NonZero), over), Some(Token::Jump(When::Always, label)))
                if begins_with(at + 2, over) =>
            {
                lines[at].token = Token::Jump(if when == When::Zero { When::NonZero } else { When::Zero }, label);
                lines.remove(at + 1);
            }
            _ => at += 1,
        }
    }
}
