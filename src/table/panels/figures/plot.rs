//! A plot over time. Each line ends at its nation's tag, so that colour is never the only cue.

use engine::screen::{Livery, Plot};
use leptos::prelude::*;

use crate::table::sheet::chart;

const LEFT: f64 = 36.0;
const RIGHT: f64 = 326.0;
const TOP: f64 = 12.0;
const LEAST_HEIGHT: f64 = 140.0;
const LABEL_HEIGHT: f64 = 18.0;
const DASHES: [&str; 3] = ["none", "7 4", "2 4"];

pub fn plot(times: &[String], plot: Plot, as_table: bool) -> impl IntoView + use<> {
    let body = if as_table { table(times, &plot).into_any() } else { drawing(times, &plot).into_any() };
    view! {
        <section class="plot" aria-label=plot.measure.title>
            <h3>{plot.measure.title}</h3>
            <p class="quiet">{plot.measure.note}</p>
            {body}
        </section>
    }
}

fn table(times: &[String], plot: &Plot) -> impl IntoView + use<> {
    let columns = ["Turn"].into_iter().chain(plot.lines.iter().map(|(nation, _)| nation.name)).map(String::from);
    let row = |(index, time): (usize, &String)| {
        [time.clone()].into_iter().chain(plot.lines.iter().map(|(_, values)| values[index].to_string())).collect()
    };
    let figures = chart(columns.collect(), times.iter().enumerate().map(row).collect());
    view! { <div class="wide" tabindex="0">{figures}</div> }
}

fn drawing(times: &[String], plot: &Plot) -> impl IntoView + use<> {
    let bottom = TOP + LEAST_HEIGHT.max(LABEL_HEIGHT * plot.lines.len() as f64);
    let values = plot.lines.iter().flat_map(|(_, values)| values).map(|&value| f64::from(value));
    let ticks = ticks(values.clone().fold(0.0, f64::min), values.fold(1.0, f64::max));
    let (low, high) = (ticks[0], ticks[ticks.len() - 1]);
    let y = |value: f64| bottom - (bottom - TOP) * (value - low) / (high - low);
    let last = times.len().saturating_sub(1);
    let x = |index: usize| LEFT + (RIGHT - LEFT) * index as f64 / last.max(1) as f64;

    let level = |&value: &f64| {
        view! {
            <path class="level" class:zero={value == 0.0} d=format!("M{LEFT} {:.1}H{RIGHT}", y(value)) />
            <text x=LEFT - 5.0 y=y(value) + 4.0 text-anchor="end">{format!("{value:.0}")}</text>
        }
    };
    // A name is about a quarter of the axis wide.
    let every = last.div_ceil(4).max(1);
    let named = (0..=last).filter(|&index| index == last || index % every == 0 && 5 * (last - index) >= last);
    let time = |index: usize| {
        view! {
            <path class="level" d=format!("M{:.1} {TOP}V{}", x(index), bottom + 4.0) />
            <text x=x(index) y=bottom + 17.0 text-anchor="middle">{times.get(index).cloned()}</text>
        }
    };

    let mut lines: Vec<_> = plot.lines.iter().zip(DASHES.into_iter().cycle()).collect();
    lines.sort_by_key(|((_, values), _)| std::cmp::Reverse(values[last]));
    let labels = spread(lines.iter().map(|((_, values), _)| y(values[last].into())).collect(), bottom);
    let ends: Vec<_> = lines.iter().map(|((nation, values), _)| format!("{} {}", nation.name, values[last])).collect();
    let lines = lines.into_iter().zip(labels).map(|(((nation, values), dashes), label)| {
        let points = values.iter().enumerate().map(|(index, &value)| format!("{:.1} {:.1}", x(index), y(value.into())));
        let path = format!("M{}", points.collect::<Vec<_>>().join("L"));
        line(*nation, path, dashes, (y(values[last].into()), label), values[last])
    });
    view! {
        <svg
            class="printed"
            viewBox=format!("0 0 410 {}", bottom + 24.0)
            role="img"
            aria-label=format!("{} over time. Now: {}", plot.measure.title, ends.join(", "))
        >
            {ticks.iter().map(level).collect_view()}
            {named.map(time).collect_view()}
            {lines.collect_view()}
        </svg>
    }
}

fn line(nation: Livery, path: String, dashes: &'static str, (end, label): (f64, f64), value: i32) -> impl IntoView {
    view! {
        <g>
            <path class="casing" d=path.clone() stroke-dasharray=dashes />
            <path class="trace" d=path stroke=nation.fill stroke-dasharray=dashes />
            <path class="leader" d=format!("M{RIGHT} {end:.1}L{} {label:.1}", RIGHT + 16.0) />
            <rect x=RIGHT + 16.0 y=label - 8.0 width="28" height="16" rx="3" fill=nation.fill />
            <text class="nation" x=RIGHT + 30.0 y=label + 4.0 fill=nation.ink>{nation.tag}</text>
            <text x=RIGHT + 48.0 y=label + 4.0>{value}</text>
        </g>
    }
}

/// A few round numbers that enclose a range.
fn ticks(low: f64, high: f64) -> Vec<f64> {
    let rough = ((high - low) / 5.0).max(1.0);
    let power = 10.0_f64.powf(rough.log10().floor());
    let step = [1.0, 2.0, 5.0].into_iter().find(|round| round * power >= rough).unwrap_or(10.0) * power;
    ((low / step).floor() as i32..=(high / step).ceil() as i32).map(|index| f64::from(index) * step).collect()
}

/// Moves labels, which come from the top down, far enough apart to be read.
fn spread(mut labels: Vec<f64>, bottom: f64) -> Vec<f64> {
    let mut limit = TOP;
    for label in &mut labels {
        *label = label.max(limit);
        limit = *label + LABEL_HEIGHT;
    }
    limit = bottom;
    for label in labels.iter_mut().rev() {
        *label = label.min(limit);
        limit = *label - LABEL_HEIGHT;
    }
    labels
}
