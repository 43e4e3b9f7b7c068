//! Turns what fingers and a mouse do on the map into camera moves and spaces.

use std::time::Duration;

use engine::screen::{Board, Point, SpaceId};
use leptos::{html::Div, prelude::*};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use super::{
    Camera, Rect,
    gesture::{Drag, Gesture},
    motion::is_welcome,
    timer::Timer,
};

const LONG_PRESS: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Touch {
    camera: Camera,
    board: StoredValue<Board>,
    world: NodeRef<Div>,
    gesture: StoredValue<Gesture>,
    holding: Timer,
}

impl Touch {
    pub fn new(camera: Camera, board: StoredValue<Board>, world: NodeRef<Div>) -> Self {
        Self { camera, board, world, gesture: StoredValue::default(), holding: Timer::new() }
    }

    pub fn press(self, event: &PointerEvent, inspect: impl Fn(SpaceId) + 'static) {
        if event.button() != 0 {
            return;
        }
        _ = event_target::<web_sys::Element>(event).set_pointer_capture(event.pointer_id());
        self.gesture.write_value().press(event.pointer_id(), position(event), event.is_primary());
        if self.camera.halt() {
            // A finger that catches the map gives no order.
            self.gesture.write_value().hold();
        } else if event.pointer_type() != "mouse" {
            // A mouse has its other button, and a slow click must still be a click.
            self.holding.start(LONG_PRESS, move || {
                let held = self.gesture.write_value().hold();
                held.and_then(|at| self.space_at(at)).into_iter().for_each(inspect);
            });
        }
    }

    pub fn slide(self, event: &PointerEvent) {
        let drag = self.gesture.write_value().slide(event.pointer_id(), position(event), event.time_stamp());
        if let Some(Drag { from, to, factor }) = drag {
            self.camera.drag(from, to, factor);
        }
    }

    /// Returns the space that was tapped, if one was.
    pub fn release(self, event: &PointerEvent) -> Option<SpaceId> {
        let tapped = self.gesture.write_value().release(event.pointer_id());
        let flick = self.gesture.write_value().flick(event.time_stamp());
        if let Some(speed) = flick.filter(|_| event.pointer_type() != "mouse" && is_welcome()) {
            self.camera.coast(speed);
        }
        self.space_at(tapped?)
    }

    pub fn cancel(self, event: &PointerEvent) {
        self.gesture.write_value().release(event.pointer_id());
    }

    /// Returns the space to inspect.
    pub fn menu(self, event: &MouseEvent) -> Option<SpaceId> {
        event.prevent_default();
        self.gesture.write_value().hold();
        self.space_at(position(event))
    }

    pub fn wheel(self, event: &WheelEvent) {
        event.prevent_default();
        let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
        // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
        let rate = if event.ctrl_key() { 0.01 } else { 0.002 };
        self.camera.drag(position(event), position(event), (-pixels * rate).clamp(-0.5, 0.5).exp());
    }

    /// Measured on the page, so that a tap is true even while the camera glides.
    fn space_at(self, at: Point) -> Option<SpaceId> {
        let shown = Rect::of(&*self.world.get_untracked()?);
        self.board.read_value().space_at(self.camera.bounds.at(shown.share(at)))
    }
}

pub fn position(event: &MouseEvent) -> Point {
    Point { x: event.client_x().into(), y: event.client_y().into() }
}
