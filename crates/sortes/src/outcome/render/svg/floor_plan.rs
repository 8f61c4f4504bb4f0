//! A floor plan in SVG: white floors on a grid, in black walls, so that it prints well.

use std::fmt::{self, Write};

use super::INK;
use super::map::linked;
use crate::outcome::floor_plan::{Door, FloorPlan};

/// The side of a square, in pixels.
pub(super) const SQUARE: f64 = 20.0;

pub(super) fn write(plan: &FloorPlan, links: &[String], svg: &mut String) -> fmt::Result {
    let (mut floor, mut grid) = (String::new(), String::new());
    for room in &plan.rooms {
        let [x, y, width, height] = [room.x, room.y, room.width, room.height].map(u32::from);
        write!(floor, "M{x} {y}h{width}v{height}h-{width}z")?;
        (x + 1..x + width).try_for_each(|line| write!(grid, "M{line} {y}v{height}"))?;
        (y + 1..y + height).try_for_each(|line| write!(grid, "M{x} {line}h{width}"))?;
    }
    for [x, y] in plan.corridors.iter().flat_map(|corridor| &corridor.path).chain([&plan.entrance]) {
        write!(floor, "M{x} {y}h1v1h-1z")?;
        write!(grid, "M{x} {y}h1v1h-1z")?;
    }
    // The floor covers the inner half of each outline, and the whole of it where two floors meet.
    writeln!(svg, "<g transform=\"scale({SQUARE})\">")?;
    writeln!(svg, "<path d=\"{floor}\" stroke=\"#d8d0c0\" stroke-width=\"1.1\" stroke-linejoin=\"round\"/>")?;
    writeln!(svg, "<path d=\"{floor}\" stroke=\"{INK}\" stroke-width=\".3\"/>")?;
    writeln!(svg, "<path d=\"{floor}\" fill=\"#fff\"/>")?;
    writeln!(svg, "<path d=\"{grid}\" fill=\"none\" stroke=\"#c5c0b6\" stroke-width=\".04\"/>")?;
    let [x, y] = plan.entrance;
    writeln!(svg, "<path d=\"M{x} {y}m0 .25h1m-1 .3h1m-1 .3h1\" stroke=\"{INK}\" stroke-width=\".06\"/>")?;
    writeln!(svg, "<path d=\"M{x} {y}m.5 1.25l.5 .65h-1z\" fill=\"{INK}\"/></g>")?;
    for corridor in &plan.corridors {
        // A corridor leaves both of its rooms in the same direction.
        let runs_across = matches!(corridor.path[..], [[_, first], [_, second], ..] if first == second);
        let (width, height) = if runs_across { (8.0, SQUARE) } else { (SQUARE, 8.0) };
        for (door, square) in corridor.ends() {
            let [x, y] = square.map(|at| (f64::from(at) + 0.5) * SQUARE);
            match door {
                Door::Open => {}
                Door::Visible => writeln!(
                    svg,
                    "<rect x=\"{}\" y=\"{}\" width=\"{width}\" height=\"{height}\" fill=\"#fff\" stroke=\"{INK}\" \
                     stroke-width=\"2\"/>",
                    x - width / 2.0,
                    y - height / 2.0
                )?,
                Door::Secret => {
                    // The wall goes on across the corridor, on both sides of the letter.
                    let wall = if runs_across { "m0-11v4m0 14v4" } else { "m-11 0h5m12 0h5" };
                    writeln!(svg, "<path d=\"M{x} {y}{wall}\" stroke=\"{INK}\" stroke-width=\"3\"/>")?;
                    write_bold("S", (x, y), svg)?;
                }
            }
        }
    }
    for (index, room) in plan.rooms.iter().enumerate() {
        let [x, y, width, height] =
            [room.x, room.y, room.width, room.height].map(|at| f64::from(at) * SQUARE);
        // The rectangle is not painted: it makes the whole room a link.
        let mut mark =
            format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill-opacity=\"0\"/>");
        write_bold(room.number, (x + width / 2.0, y + height / 2.0), &mut mark)?;
        svg.push_str(&linked(mark, links.get(index)));
    }
    Ok(())
}

fn write_bold(mark: impl fmt::Display, (x, y): (f64, f64), svg: &mut String) -> fmt::Result {
    let style = "font-size=\"18\" font-weight=\"bold\"";
    writeln!(svg, "<text x=\"{x}\" y=\"{}\" fill=\"{INK}\" {style}>{mark}</text>", y + 6.5)
}
