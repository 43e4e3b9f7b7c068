//! Turns what fingers and a mouse do on the map into camera moves, spaces and strokes.

use std::time::Duration;

use engine::screen::{Atlas, Point, SpaceId, Stroke};
use leptos::{html::Div, prelude::*};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use super::{
    Camera, Rect,
    gesture::{Drag, Gesture},
    motion::is_welcome,
    pen::Pen,
    timer::Timer,
};

const LONG_PRESS: Duration = Duration::from_millis(500);

const MAIN_BUTTON: i16 = 0;
const MIDDLE_BUTTON: i16 = 1;

pub enum Touched {
    Space(SpaceId),
    Stroke(Vec<SpaceId>),
}

#[derive(Clone, Copy)]
pub struct Touch {
    camera: Camera,
    board: StoredValue<Atlas>,
    world: NodeRef<Div>,
    gesture: StoredValue<Gesture>,
    holding: Timer,
    stroke: Memo<Option<Stroke>>,
    /// The gesture began as a stroke, and no second finger has joined it.
    draws: StoredValue<bool>,
    pub pen: Pen,
}

impl Touch {
    pub fn new(camera: Camera, board: StoredValue<Atlas>, world: NodeRef<Div>, stroke: Memo<Option<Stroke>>) -> Self {
        let (gesture, draws, pen) = Default::default();
        Self { camera, board, world, gesture, holding: Timer::new(), stroke, draws, pen }
    }

    pub fn press(self, event: &PointerEvent, inspect: impl Fn(SpaceId) + 'static) {
        if ![MAIN_BUTTON, MIDDLE_BUTTON].contains(&event.button()) {
            return;
        }
        let only_pans = event.button() == MIDDLE_BUTTON;
        self.draws
            .set_value(self.stroke.get_untracked().is_some() && event.is_primary() && !only_pans && !event.shift_key());
        self.pen.lift();
        _ = event_target::<web_sys::Element>(event).set_pointer_capture(event.pointer_id());
        self.gesture.write_value().press(event.pointer_id(), position(event), event.is_primary());
        if self.camera.halt() || only_pans {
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
        let Some(Drag { from, to, factor }) = drag else { return };
        if !self.draws.get_value() {
            self.camera.drag(from, to, factor);
        } else if let Some((from, to)) = self.on_map(from).zip(self.on_map(to)) {
            self.pen.draw(from, to);
        }
    }

    pub fn release(self, event: &PointerEvent) -> Option<Touched> {
        let tapped = self.gesture.write_value().release(event.pointer_id());
        let flick = self.gesture.write_value().flick(event.time_stamp());
        let ink = self.pen.lift();
        if !ink.is_empty() {
            return Some(Touched::Stroke(self.board.read_value().stroked(self.stroke.get_untracked()?, &ink)));
        }
        if let Some(speed) = flick.filter(|_| event.pointer_type() != "mouse" && is_welcome()) {
            self.camera.coast(speed);
        }
        self.space_at(tapped?).map(Touched::Space)
    }

    pub fn cancel(self, event: &PointerEvent) {
        self.gesture.write_value().release(event.pointer_id());
        self.pen.lift();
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

    fn space_at(self, at: Point) -> Option<SpaceId> {
        let board = self.board.read_value();
        board.space_at(self.on_map(at)?).filter(|&space| board.map_of(space) == self.camera.map.get_untracked())
    }

    /// Measured on the page, so that a tap is true even while the camera glides.
    fn on_map(self, at: Point) -> Option<Point> {
        Some(self.camera.bounds().at(Rect::of(&*self.world.get_untracked()?).share(at)))
    }
}

pub fn position(event: &MouseEvent) -> Point {
    Point { x: event.client_x().into(), y: event.client_y().into() }
}
