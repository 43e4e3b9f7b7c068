use leptos::prelude::*;

use crate::{
    site::{OfflineStatus, ThemeChoice, UpdateOffer},
    table::Session,
};

/// What belongs to this device. It is on the start page too.
#[component]
pub fn Settings() -> impl IntoView {
    let offer = use_context::<Session>().map(|session| {
        let hindrance = Signal::derive(move || match session.unsaved.get() {
            Some(_) => Some("This game is not saved: export it, and update from the start page."),
            None => session.is_sandbox.then_some("Updating would end this sandbox: return to the real game first."),
        });
        view! { <UpdateOffer hindrance /> }
    });
    view! {
        <div class="settings">
            {offer}
            <div>
                <h3>"Theme"</h3>
                <p>"Automatic follows this device. The map dims in the dark."</p>
                <ThemeChoice />
            </div>
            <div>
                <h3>"Offline"</h3>
                <OfflineStatus />
            </div>
            <div>
                <h3>"Install"</h3>
                <p>"On an iPad or iPhone, tap Share, then Add to Home Screen. Elsewhere, look for Install in the browser's menu."</p>
                <p class="quiet">"On an iPad or iPhone the installed app keeps games of its own: export and import to move one."</p>
            </div>
        </div>
    }
}
