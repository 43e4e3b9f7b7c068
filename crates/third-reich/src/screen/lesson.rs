//! A guided first game.

use engine::screen::Lesson;

use crate::ThirdReich;

impl Lesson for ThirdReich {}
