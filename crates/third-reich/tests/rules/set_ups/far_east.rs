//! The Pacific half of each opening.

use super::*;

#[test]
fn every_required_garrison_is_in_place() {
    assert_none_in(with_the_pacific(), |_, now| {
        let lines =
            Nations::ALL.majors().filter(|&it| now.stands(it)).flat_map(|it| economy::income::statement(now, it));
        lines.map(|(line, _)| line).filter(|line| line.contains("garrison")).collect()
    });
}
