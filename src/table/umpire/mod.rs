//! Umpire mode. The map shows a preview, and the game itself changes only once every seat has agreed.

mod bar;
mod controls;

use engine::screen::{Gesture, SpaceId};
use leptos::prelude::*;

pub use self::bar::UmpireBar;
use super::session::{Mode, Panel, Session};

pub fn begin(session: Session) {
    match session.peek(|table| table.way_to_the_bench()) {
        Ok(None) => _ = open(session).map_err(|error| session.tell(error)),
        Ok(Some(quiet)) => offer_return(session, quiet),
        Err(error) => session.tell(error),
    }
}

/// Puts a map or charts among the edits.
pub fn load(session: Session, file: &[u8]) -> Result<(), String> {
    if session.peek(|table| table.way_to_the_bench())?.is_some() {
        return Err("A procedure is under way. Finish it first, or choose Umpire to go back to its start.".into());
    }
    session.handle(|table| table.open_bench())?;
    let loaded = session.handle(|table| table.load_onto_bench(file));
    if loaded.is_err() && session.mode.get_untracked() != Mode::Umpire {
        session.handle(|table| table.leave_bench());
    }
    loaded.and_then(|()| open(session))
}

pub fn tap(session: Session, space: SpaceId) {
    session.panel.update(|panel| _ = panel.take_if(|open| matches!(open, Panel::Space(_))));
    act(session, Gesture::Tap(space));
}

fn open(session: Session) -> Result<(), String> {
    session.handle(|table| table.open_bench())?;
    session.notice.set(None);
    session.panel.set(None);
    session.curtain.set(None);
    session.verdict.set(None);
    session.report.set(Vec::new());
    session.mode.set(Mode::Umpire);
    Ok(())
}

fn act(session: Session, gesture: Gesture) {
    session.notice.set(None);
    _ = session.handle(|table| table.umpire(gesture)).map_err(|refusal| session.tell(refusal));
    redraw(session);
}

/// The bar draws the preview again whenever the mode is set.
fn redraw(session: Session) {
    session.mode.notify();
}

fn offer_return(session: Session, quiet: u32) {
    let particulars = [
        "A battle or another procedure is unfinished, and the table cannot be edited in the middle of one.".to_owned(),
        format!("Play returns to action {quiet}, before it began. Any dice that it needs will be rolled anew."),
    ];
    session.propose("Go back, so that an umpire can edit?", particulars.into(), move |by| {
        // A distant seat may have yet to agree.
        if session.change(|table| table.go_back(by, quiet))
            && session.peek(|table| table.way_to_the_bench()) == Ok(None)
        {
            begin(session);
        }
    });
}
