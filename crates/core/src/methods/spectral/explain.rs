use super::{BUILD, CHOOSE, EMBED, SEED, Spectral, gaps};
use crate::explanation::{Decision, Outcome};
use crate::observer::until;
use crate::replay::Moment;
use crate::sketch::{MAX_SIDE, Sketch, Square};
use crate::{Event, spectrum};

pub fn decision(at: &Moment, options: Spectral) -> Option<Decision> {
    let outcome = match at.event() {
        Some(Event::Aggregate) => Outcome::Aggregate,
        Some(_) => Outcome::Move,
        None => Outcome::Stay,
    };
    if at.step != CHOOSE || options.k.is_some() {
        return Some(Decision::new(outcome, &[], None));
    }
    let gaps = gaps(&options.survey(at.graph).ok()?);
    let chosen = at.request.overrides.iter().find(|it| it.step == CHOOSE).map(|it| it.choice);
    let favourite =
        Decision::new(Outcome::Stay, &gaps, None).candidates.first().map(|it| it.choice);
    Some(Decision::new(
        outcome,
        &gaps,
        chosen.filter(|&ids| gaps.iter().any(|it| it.choice == ids)).or(favourite),
    ))
}

pub fn sketch(at: &Moment, options: Spectral) -> Option<Sketch> {
    let count = at.graph.node_count();
    if at.step == BUILD {
        let values = (count <= MAX_SIDE)
            .then(|| spectrum::matrix(at.graph, options.laplacian).ok())
            .flatten();
        return Some(Sketch {
            square: values.map(|values| Square { items: (0..count as u32).collect(), values }),
            ..Sketch::default()
        });
    }
    if at.step == CHOOSE {
        return Some(Sketch {
            spectrum: options.survey(at.graph).ok()?.values,
            used: options.k,
            ..Sketch::default()
        });
    }
    let cloud = options.embed(at.graph, &mut until(SEED, &at.request.overrides)).ok()?;
    let k = cloud.dimensions;
    // On a connected graph the first eigenvector says little, so the picture takes the next two.
    let axes = if k > 2 { [1, 2] } else { [k - 1, 0] };
    let place = |point: &[f64]| axes.map(|axis| point[axis]);
    let embedding = (0..count).map(|node| place(cloud.point(node))).collect();
    let mut sketch = Sketch { embedding, used: Some(k), ..Sketch::default() };
    if at.step <= SEED + 1 {
        sketch.tints = sketch.embedding.iter().map(|it| it[0]).collect();
    }
    if at.step > EMBED {
        let course = options.course(&cloud);
        let round = (at.step - SEED)
            .checked_sub(2)
            .map(|it| &course.rounds[(it as usize).min(course.rounds.len() - 1)]);
        sketch.centres = match round {
            None => {
                course.seeds.iter().map(|&seed| (place(cloud.point(seed)), seed as u32)).collect()
            }
            Some(round) => {
                let member = |group: u32| {
                    round.groups.iter().position(|&it| it == group).unwrap_or(0) as u32
                };
                let means = cloud.means(&round.groups, k);
                (0..k).map(|group| (place(means.point(group)), member(group as u32))).collect()
            }
        };
    }
    Some(sketch)
}
