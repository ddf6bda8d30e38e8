use super::{Election, Standing, TopLeaders};
use crate::Choice;
use crate::explanation::{Decision, Outcome, Working};
use crate::methods::scoring::Scorer;
use crate::observer::until;
use crate::replay::Moment;
use crate::sketch::{Role, Sketch};

fn resume<'a>(at: &'a Moment, options: TopLeaders) -> Election<'a> {
    let mut election = Election::new(at.graph, options, at.step);
    _ = election.run(Scorer::new(at.graph, None), &mut until(u32::MAX, &at.request.overrides));
    election
}

pub fn decision(at: &Moment, options: TopLeaders) -> Decision {
    match resume(at, options).turn {
        Some((outcome, entries, taken)) => {
            Decision::new(outcome, &entries, Some(entries[taken].choice))
        }
        None => Decision::new(Outcome::Aggregate, &[], None),
    }
}

pub fn working(at: &Moment, options: TopLeaders, choice: Choice) -> Option<Working> {
    let mut election = resume(at, options);
    let (outcome, entries, _) = election.turn.take()?;
    let value = entries.iter().find(|it| it.choice == choice)?.value;
    if matches!(outcome, Outcome::Lead | Outcome::Elect) || choice[0] == choice[1] {
        return None;
    }
    let depth = election.contest(choice[0]).1;
    let gauge = election.gauges.iter_mut().find(|it| it.depth == depth)?;
    Some(Working::Closeness(gauge.working(choice, value)))
}

pub fn sketch(at: &Moment, options: TopLeaders) -> Sketch {
    let Election { leaders, standings, .. } = resume(at, options);
    let role = |(node, standing): (u32, Standing)| match standing {
        Standing::Hub(_) => Some((node, Role::Hub)),
        Standing::Outlier => Some((node, Role::Outlier)),
        _ => None,
    };
    let others = (0..).zip(standings).filter_map(role);
    Sketch {
        roles: leaders.iter().map(|&it| (it, Role::Leader)).chain(others).collect(),
        ..Sketch::default()
    }
}

/// A hub is in each community that it is torn between, and an outlier in none.
pub fn cover(at: &Moment, options: TopLeaders) -> Vec<Vec<u32>> {
    let Election { leaders, standings, homes, .. } = resume(at, options);
    let mut groups = vec![Vec::new(); homes.len()];
    for (node, standing) in (0..).zip(&standings) {
        match standing {
            Standing::Member(id) => groups[*id as usize].push(node),
            Standing::Hub(ids) => ids.iter().for_each(|&id| groups[id as usize].push(node)),
            _ => {}
        }
    }
    leaders.iter().map(|&it| std::mem::take(&mut groups[homes[it as usize] as usize])).collect()
}
