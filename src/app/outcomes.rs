//! Showing what came of a frame: a fact with a sound, a look and words, and a refusal with its reason.

use crate::assets::{Sound, Text};
use crate::audio::Audio;
use crate::catalog::{Event, Look, Realm, Refusal, Refused};
use crate::play::Report;
use crate::view::View;
use bytemuck::Zeroable;

#[inline(never)]
pub(super) fn show_report(report: &Report, realm: Realm, audio: &mut Audio, view: &mut View, may_shake: bool) {
    let info = report.event.info();
    audio.effect(info.sound);
    let words = info.notice.about(report.item.info_in(realm).name).counting(report.number.into());
    if report.event == Event::Slept {
        // What was news last night is no longer true.
        view.notices = Zeroable::zeroed();
    } else if info.is_news {
        view.notices.announce(words);
    } else if info.notice != Text::NONE {
        view.notices.reply(words);
    } else if matches!(report.event, Event::Placed | Event::Switched) {
        // A count or a refusal would now be out of date.
        view.notices.dismiss_reply();
    }
    if info.look != Look::Nothing {
        view.effects.show(info.look, report.cell, report.item);
    }
    if info.look == Look::Jolt && may_shake {
        view.effects.jolt();
    }
}

pub(super) fn show_refusal(refused: Refused, realm: Realm, audio: &mut Audio, view: &mut View) {
    // In a raid, a swing at nothing is only a miss.
    if refused.reason == Refusal::NothingToTake && realm == Realm::Raid {
        return;
    }
    audio.effect(Sound::REFUSE);
    // In the ruins the words would cover the label, which says what to do with the thing instead.
    if refused.reason != Refusal::Protected || !realm.info().has_rooms {
        view.notices.reply(refused.reason.info().about(refused.item.info_in(realm).name));
    }
}
