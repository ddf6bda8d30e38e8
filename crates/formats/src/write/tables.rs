use super::Subject;
use modscope_core::{Error, Event};

/// A hierarchy has a level for nearly every node, so a large one is cut off at its coarsest.
const MAX_LEVEL_CELLS: usize = 10_000_000;
/// What a spreadsheet can hold, less the other columns.
const MAX_LEVELS: usize = 16_000;

pub(super) enum Column<'a> {
    Text(Vec<&'a str>),
    Words(Vec<String>),
    Count(Vec<u32>),
    Real(Vec<f64>),
}

pub(super) enum Cell<'a> {
    Text(&'a str),
    Number(String),
}

pub(super) struct Table<'a> {
    rows: usize,
    columns: Vec<(String, Column<'a>)>,
}

impl Table<'_> {
    /// The header first.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Cell<'_>>> {
        (0..=self.rows).map(move |row| {
            self.columns.iter().map(move |(name, column)| match (row.checked_sub(1), column) {
                (None, _) => Cell::Text(name),
                (Some(row), Column::Text(values)) => Cell::Text(values[row]),
                (Some(row), Column::Words(values)) => Cell::Text(&values[row]),
                (Some(row), Column::Count(values)) => Cell::Number(values[row].to_string()),
                (Some(row), Column::Real(values)) => Cell::Number(values[row].to_string()),
            })
        })
    }

    pub fn to_csv(&self) -> Vec<u8> {
        let mut text = String::new();
        for row in self.rows() {
            for cell in row {
                text += &match cell {
                    Cell::Number(number) => number,
                    Cell::Text(words) => crate::cell::quoted(words),
                };
                text.push(',');
            }
            text.pop();
            text.push('\n');
        }
        // Excel takes a file for UTF-8 only with a byte-order mark.
        if !text.is_ascii() {
            text.insert(0, '\u{feff}');
        }
        text.into_bytes()
    }
}

fn texts(values: &[String]) -> Column<'_> {
    Column::Text(values.iter().map(String::as_str).collect())
}

/// Each node's community at the step, and in every cut of the run from the coarsest down.
pub(super) fn membership(subject: Subject<'_>) -> Result<Table<'_>, Error> {
    let Subject { nodes, replay, .. } = subject;
    let rows = nodes.ids.len();
    let mut columns = vec![("id".to_owned(), texts(&nodes.ids))];
    columns.extend(nodes.labels.as_deref().map(|labels| ("label".to_owned(), texts(labels))));
    columns.push(("community".to_owned(), Column::Count(subject.communities()?)));
    let mut groups = vec![Vec::new(); rows];
    for (members, number) in replay.cover(subject.step)?.iter().zip(1..) {
        members.iter().for_each(|&node| groups[node as usize].push(format!("g{number}")));
    }
    if groups.iter().any(|it| it.len() != 1) {
        columns.push((
            "groups".to_owned(),
            Column::Words(groups.iter().map(|it| it.join(";")).collect()),
        ));
    }
    let mut cuts = if replay.method().takes_edges() { Vec::new() } else { replay.cuts() };
    cuts.sort_by_key(|cut| cut.count);
    let room = (MAX_LEVEL_CELLS / rows.max(1)).clamp(64, MAX_LEVELS);
    for cut in cuts.into_iter().filter(|cut| (cut.count as usize) < rows).take(room) {
        let communities = Subject { step: cut.step, ..subject }.tier()?;
        columns.push((format!("k{}", cut.count), Column::Count(communities)));
    }
    Ok(Table { rows, columns })
}

/// One row for each decision that changed something.
pub(super) fn trace(subject: Subject<'_>) -> Table<'_> {
    let replay = subject.replay;
    let log: Vec<_> = replay.log().collect();
    let action = |event: Event| match event {
        Event::Move { .. } => "move",
        Event::Aggregate => "aggregate",
        Event::Merge { .. } => "merge",
        Event::Remove { .. } => "remove",
        Event::Split { .. } => "split",
        Event::Unfold => "unfold",
        Event::Refine => "refine",
        Event::Join { .. } => "join part",
    };
    let labels = subject.leaves();
    let name = |id: u32| labels[id as usize].clone();
    let side = |end: usize| {
        Column::Words(
            log.iter().map(|it| it.nodes.map(|it| name(it[end])).unwrap_or_default()).collect(),
        )
    };
    let scores: Vec<f64> = log.iter().map(|it| it.change.score).collect();
    let before = replay.trace().start_score.iter().chain(&scores);
    let gains = scores.iter().zip(before).map(|(after, before)| after - before).collect();
    let columns = [
        ("step", Column::Count(log.iter().map(|it| it.change.step + 1).collect())),
        ("level", Column::Count(log.iter().map(|it| it.level + 1).collect())),
        ("action", Column::Text(log.iter().map(|it| action(it.change.event)).collect())),
        ("first", side(0)),
        ("second", side(1)),
        ("delta_q", Column::Real(gains)),
        ("q", Column::Real(scores)),
        ("distance", Column::Real(replay.trace().heights.clone())),
        ("objective", Column::Real(replay.trace().measures.clone())),
    ];
    let applies = |(name, _): &(&str, Column)| match *name {
        "delta_q" | "q" => replay.trace().start_score.is_some() || log.is_empty(),
        "distance" => !replay.trace().heights.is_empty(),
        "objective" => !replay.trace().measures.is_empty(),
        _ => true,
    };
    Table {
        rows: log.len(),
        columns: columns
            .into_iter()
            .filter(applies)
            .map(|(name, column)| (name.to_owned(), column))
            .collect(),
    }
}
