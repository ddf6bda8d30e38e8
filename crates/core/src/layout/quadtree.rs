use super::Point;
use std::array::from_fn;
use wide::f64x4;

/// A cell counts as one body when seen from further than this many times its width.
const FAR: f64 = 1.0;
const TOGETHER: usize = 4;

struct Body {
    node: usize,
    point: Point,
    mass: f64,
    /// The bits of both grid coordinates, interleaved: sorting by it groups the bodies by cell.
    code: u32,
}

struct Cell {
    centre: Point,
    mass: f64,
    far_squared: f64,
    /// The index of the first cell that is not inside this one.
    after: u32,
}

/// The Barnes–Hut tree, flattened in the order in which it is walked.
pub(super) struct Quadtree {
    bodies: Vec<Body>,
    cells: Vec<Cell>,
}

impl Quadtree {
    pub fn new(points: &[Point], masses: &[f64]) -> Self {
        let (low, high) = super::tidy::bounds(points);
        let width = (high[0] - low[0]).max(high[1] - low[1]).max(f64::MIN_POSITIVE);
        let body = |(node, (&point, &mass)): (usize, (&Point, &f64))| {
            let [x, y] =
                [0, 1].map(|axis| spread(((point[axis] - low[axis]) / width * 65535.0) as u32));
            Body { node, point, mass, code: x << 1 | y }
        };
        let mut bodies: Vec<Body> = points.iter().zip(masses).enumerate().map(body).collect();
        bodies.sort_unstable_by_key(|body| (body.code, body.node));
        let mut cells = Vec::with_capacity(2 * bodies.len());
        build(&bodies, width, &mut cells);
        Self { bodies, cells }
    }

    /// Every node, near ones together, with the push on it.
    pub fn pushes(&self) -> impl Iterator<Item = (usize, Point)> {
        self.bodies.chunks(TOGETHER).flat_map(|near| {
            let body = |lane: usize| &near[lane.min(near.len() - 1)];
            let along = |axis: usize| f64x4::from_array(from_fn(|lane| body(lane).point[axis]));
            let [xs, ys] = self.repulsion(along(0), along(1)).map(f64x4::to_array);
            near.iter().enumerate().map(move |(lane, body)| (body.node, [xs[lane], ys[lane]]))
        })
    }

    /// The sum of mass ÷ distance² over all bodies, directed away from each. A push that reached
    /// further would squeeze the rim of the drawing into clumps.
    ///
    /// The points share one walk, in which each sits out the inside of the cells that it took whole.
    #[inline(never)]
    fn repulsion(&self, x: f64x4, y: f64x4) -> [f64x4; 2] {
        let (mut across, mut down, mut resumes) = (f64x4::ZERO, f64x4::ZERO, f64x4::ZERO);
        let mut index = 0;
        while let Some(cell) = self.cells.get(index as usize) {
            let (dx, dy) = (x - cell.centre[0], y - cell.centre[1]);
            let squared = dx * dx + dy * dy;
            let is_in = resumes.simd_le(f64x4::splat(index.into()));
            let is_near = squared.simd_lt(f64x4::splat(cell.far_squared));
            let takes = is_in & !is_near;
            if takes.any() {
                let softened = squared + 1e-3;
                let strength = takes & (cell.mass / (softened * softened.sqrt()));
                (across, down) = (across + dx * strength, down + dy * strength);
                resumes = resumes.fast_max(takes & f64x4::splat(cell.after.into()));
            }
            index = if (is_in & is_near).any() { index + 1 } else { cell.after };
        }
        [across, down]
    }
}

/// Adds the cell that holds `bodies`, followed by the cells inside it.
fn build(bodies: &[Body], root_width: f64, cells: &mut Vec<Cell>) {
    let index = cells.len();
    let mass: f64 = bodies.iter().map(|body| body.mass).sum();
    let moment = |axis: usize| bodies.iter().map(|body| body.point[axis] * body.mass).sum::<f64>();
    cells.push(Cell {
        centre: [0, 1].map(|it| moment(it) / mass),
        mass,
        far_squared: 0.0,
        after: 0,
    });
    let differing = bodies[0].code ^ bodies[bodies.len() - 1].code;
    if differing != 0 {
        let depth = differing.leading_zeros() / 2;
        let far = FAR * root_width / f64::from(1u32 << depth);
        cells[index].far_squared = far * far;
        let quadrant = |body: &Body| body.code >> (30 - 2 * depth);
        for part in bodies.chunk_by(|a, b| quadrant(a) == quadrant(b)) {
            build(part, root_width, cells);
        }
    }
    cells[index].after = cells.len() as u32;
}

/// Puts a zero between each two of the low 16 bits.
fn spread(bits: u32) -> u32 {
    [(8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)]
        .into_iter()
        .fold(bits, |bits, (shift, mask)| (bits | bits << shift) & mask)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Draw, stream};

    #[test]
    fn a_push_is_near_the_plain_sum_and_owes_nothing_to_the_points_beside_it() {
        let mut rng = stream(1, 0);
        let points: Vec<Point> = (0..203).map(|_| from_fn(|_| 20.0 * rng.unit())).collect();
        let tree = Quadtree::new(&points, &[1.0; 203]);
        let (mut error, mut size, mut count) = (0.0, 0.0, 0);
        for (node, push) in tree.pushes() {
            let [x, y] = points[node];
            let alone = tree.repulsion(f64x4::splat(x), f64x4::splat(y));
            assert_eq!(push, alone.map(|it| it.to_array()[0]));
            let term = |it: &Point| {
                (x - it[0]) / ((x - it[0]).powi(2) + (y - it[1]).powi(2) + 1e-3).powf(1.5)
            };
            let plain: f64 = points.iter().map(term).sum();
            (error, size, count) = (error + (push[0] - plain).abs(), size + plain.abs(), count + 1);
        }
        assert_eq!(count, points.len());
        assert!(error < 0.1 * size, "{error} of {size}");
    }
}
