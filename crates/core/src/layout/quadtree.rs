use super::Point;

/// A cell counts as one body when seen from further than this many times its width.
const FAR: f64 = 1.0;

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
    after: usize,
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

    /// The nodes with near ones together, which is the quickest order in which to ask.
    pub fn order(&self) -> impl Iterator<Item = usize> {
        self.bodies.iter().map(|body| body.node)
    }

    /// The sum of mass ÷ distance² over all bodies, directed away from each. A push that reached
    /// further would squeeze the rim of the drawing into clumps.
    pub fn repulsion(&self, [x, y]: Point) -> Point {
        let mut force = [0.0; 2];
        let mut index = 0;
        while let Some(cell) = self.cells.get(index) {
            let (dx, dy) = (x - cell.centre[0], y - cell.centre[1]);
            let squared = dx * dx + dy * dy;
            if squared < cell.far_squared {
                index += 1;
                continue;
            }
            let softened = squared + 1e-3;
            let strength = cell.mass / (softened * softened.sqrt());
            force = [force[0] + dx * strength, force[1] + dy * strength];
            index = cell.after;
        }
        force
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
    cells[index].after = cells.len();
}

/// Puts a zero between each two of the low 16 bits.
fn spread(bits: u32) -> u32 {
    [(8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)]
        .into_iter()
        .fold(bits, |bits, (shift, mask)| (bits | bits << shift) & mask)
}
