//! What a person would do to a force layout afterwards: turn it, spread it, arrange its parts.

use super::{ASPECT, Point};
use crate::order::Order;
use std::cmp::Reverse;

/// Larger drawings show nodes as specks, whose overlap does not matter.
const MAX_NODES_TO_SEPARATE: usize = 6_000;
const GAP: f64 = 1.5;

pub(super) fn bounds(points: &[Point]) -> (Point, Point) {
    points.iter().fold(([f64::INFINITY; 2], [f64::NEG_INFINITY; 2]), |(low, high), point| {
        ([0, 1].map(|it| low[it].min(point[it])), [0, 1].map(|it| high[it].max(point[it])))
    })
}

fn mean(points: &[Point], of: fn(&Point) -> f64) -> f64 {
    points.iter().map(of).sum::<f64>() / points.len() as f64
}

pub(super) fn centre(points: &mut [Point]) {
    let middle = [mean(points, |p| p[0]), mean(points, |p| p[1])];
    points.iter_mut().for_each(|p| *p = [p[0] - middle[0], p[1] - middle[1]]);
}

/// Scales a centred drawing to an area in proportion to its nodes, and then by `looseness`.
pub(super) fn give_room(points: &mut [Point], looseness: f64) {
    let radius = mean(points, |p| p[0] * p[0] + p[1] * p[1]).sqrt();
    let scale = looseness * 0.68 * (points.len() as f64).sqrt() / radius.max(1e-9);
    points.iter_mut().for_each(|p| *p = p.map(|x| x * scale));
}

/// Lays a drawing's long axis flat, widens it towards the screen's shape and gives it room.
pub(super) fn normalise(points: &mut [Point]) {
    if points.len() < 2 {
        return;
    }
    centre(points);
    let skew = mean(points, |p| 2.0 * p[0] * p[1]);
    let (sin, cos) =
        libm::sincos(libm::atan2(skew, mean(points, |p| p[0] * p[0] - p[1] * p[1])) / 2.0);
    points.iter_mut().for_each(|p| *p = [cos * p[0] + sin * p[1], cos * p[1] - sin * p[0]]);

    let (low, high) = bounds(points);
    let stretch = (ASPECT * (high[1] - low[1]) / (high[0] - low[0])).clamp(1.0, 1.4);
    points.iter_mut().for_each(|p| p[0] *= stretch);
    give_room(points, 1.0);
}

/// Nudges nodes apart until they are about one unit from each other.
pub(super) fn separate(points: &mut [Point]) {
    if points.len() > MAX_NODES_TO_SEPARATE {
        return;
    }
    let mut order: Vec<usize> = (0..points.len()).collect();
    for _ in 0..(200_000 / points.len()).clamp(20, 200) {
        order.order_by(|&a, &b| points[a][0].total_cmp(&points[b][0]));
        let mut crowded = false;
        for (place, &a) in order.iter().enumerate() {
            for &b in &order[place + 1..] {
                let [dx, dy] = [0, 1].map(|axis| points[b][axis] - points[a][axis]);
                if dx >= 1.0 {
                    break;
                }
                let squared = dx * dx + dy * dy;
                if squared < 0.98 {
                    crowded = true;
                    let distance = squared.sqrt();
                    let away =
                        if distance > 0.0 { [dx / distance, dy / distance] } else { [0.6, 0.8] };
                    let [x, y] = away.map(|it| it * (1.0 - distance) * 0.6);
                    points[a] = [points[a][0] - x, points[a][1] - y];
                    points[b] = [points[b][0] + x, points[b][1] + y];
                }
            }
        }
        if !crowded {
            break;
        }
    }
}

/// Sets the drawings in rows, the largest first.
pub(super) fn pack(drawings: &mut [Vec<Point>]) {
    let size_of = |points: &[Point]| {
        let (low, high) = bounds(points);
        [0, 1].map(|axis| high[axis] - low[axis] + GAP)
    };
    let area: f64 = drawings.iter().map(|points| size_of(points).iter().product::<f64>()).sum();
    let widest = drawings.iter().map(|points| size_of(points)[0]).fold(0.0, f64::max);
    let row_width = (1.2 * area * ASPECT).sqrt().max(widest);
    let mut order: Vec<&mut Vec<Point>> = drawings.iter_mut().collect();
    order.order_by_key(|points| Reverse(points.len()));

    // Within a row, small drawings stack up in columns beside the tall one that opened it.
    let (mut left, mut column_width, mut top, mut filled, mut row_height) =
        (0.0, 0.0, 0.0, 0.0, 0.0);
    for points in order {
        let [width, height] = size_of(points);
        if filled + height > row_height || left + width > row_width {
            (left, column_width, filled) = (left + column_width, 0.0, 0.0);
        }
        if left + width > row_width {
            (left, top, row_height) = (0.0, top + row_height, 0.0);
        }
        let (low, _) = bounds(points);
        points.iter_mut().for_each(|p| *p = [p[0] - low[0] + left, p[1] - low[1] + top + filled]);
        filled += height;
        column_width = width.max(column_width);
        row_height = height.max(row_height);
    }
}
