//! One line of edges as it stands on a slide: `A - B`, `1->2->3`, `a-b (2), b-c`, `A: B, C`.

use crate::read::table::{coordinate, is_comment, is_hashtag};

/// The longer ones first, since each hides the shorter ones inside it.
const CONNECTORS: [&str; 10] = ["<->", "-->", "->", "--", "↔", "→", "—", "–", " - ", "-"];
pub(super) const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// Names with a connector between each two, and perhaps a weight after them.
pub(super) struct Chain<'a> {
    pub names: Vec<&'a str>,
    pub weight: Option<f64>,
    pub connector: &'static str,
    /// The connector has no spaces around it, as a hyphen inside a name has none.
    pub is_tight: bool,
}

/// Each line that says something, with its offset, and without its bullet or its comment.
pub(super) fn lines(text: &str, hashtags: bool) -> impl Iterator<Item = (usize, &str)> {
    text.split(['\n', '\r'])
        .map(str::trim)
        .filter(move |line| !is_comment(line) || (hashtags && is_hashtag(line)))
        .map(|line| {
            let line = line.split(" # ").next().unwrap_or(line);
            let (first, rest) = line.split_once(' ').unwrap_or(("", line));
            let is_number =
                first.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u32>().is_ok());
            let is_bullet = is_number || ["-", "*", "•", "[1]"].contains(&first);
            (if is_bullet { rest } else { line }).trim().trim_end_matches([',', ';'])
        })
        .filter(|line| !line.is_empty())
        .map(|line| (line.as_ptr().addr() - text.as_ptr().addr(), line))
}

/// What one line cannot tell about a whole list.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// Names such as “Team 2” occur, so a number after a space is no weight.
    pub numbered_names: bool,
    /// A weight is the last link of its chain, as in `A - B - 2`.
    pub chained_weights: bool,
}

impl Habits {
    pub fn of(sample: &[&str]) -> Self {
        let plain = Self { numbered_names: true, chained_weights: false };
        let all: Vec<Chain> =
            sample.iter().filter_map(|line| plain.chains(line)).flatten().collect();
        let is_number = |name: &str| coordinate(name).is_some();
        let is_numbered = |name: &str| name.rsplit_once(' ').is_some_and(|it| is_number(it.1));
        let ends_in_weight = |it: &Chain| {
            !it.is_tight
                && matches!(it.names[..], [a, b, c] if !is_number(a) && !is_number(b) && is_number(c))
        };
        Self {
            numbered_names: all.iter().any(|it| is_numbered(it.names[0])),
            chained_weights: !all.is_empty() && all.iter().all(ends_in_weight),
        }
    }

    fn without_weight<'a>(self, link: &'a str, connector: &str) -> Option<(&'a str, f64)> {
        let bracketed = link.strip_suffix([')', ']']).and_then(|it| it.rsplit_once(['(', '[']));
        let splits = [
            bracketed.map(|(path, it)| {
                (path, it.trim_start_matches("weight").trim_start_matches([':', '=']))
            }),
            link.rsplit_once([':', '=']),
            link.rsplit_once(connector).filter(|_| self.chained_weights),
            link.rsplit_once(DELIMITERS),
            link.rsplit_once(' ').filter(|_| !self.numbered_names),
        ];
        splits.into_iter().flatten().find_map(|(path, weight)| {
            let ends_in_name =
                path.rsplit_once(connector).is_some_and(|it| !it.1.trim().is_empty());
            Some((path.trim_end(), coordinate(weight.trim()).filter(|_| ends_in_name)?))
        })
    }

    pub fn chain(self, link: &str) -> Option<Chain<'_>> {
        let connector = CONNECTORS.into_iter().find(|&it| link.contains(it))?;
        let (path, weight) =
            self.without_weight(link, connector).map_or((link, None), |it| (it.0, Some(it.1)));
        let names: Vec<&str> =
            path.split(connector).map(|name| name.trim().trim_matches('"')).collect();
        // In “id-1 id-2” the dashes belong to the names.
        let is_tight = !path.contains(&format!(" {} ", connector.trim()));
        let is_clear =
            |name: &&str| !(name.is_empty() || (is_tight && name.contains([' ', ',', ';', '\t'])));
        names.iter().all(is_clear).then_some(Chain { names, weight, connector, is_tight })
    }

    /// Several chains between commas or spaces, or else one, whose names may then hold commas.
    pub fn chains(self, line: &str) -> Option<Vec<Chain<'_>>> {
        let between = |marks: &[char]| {
            line.split(marks).map(|it| self.chain(it.trim())).collect::<Option<Vec<_>>>()
        };
        let is_whole = |it: &Chain| it.names.len() == 2 || !line.contains(DELIMITERS);
        let is_row =
            |chains: &Vec<Chain>| chains.len() > 2 || chains.iter().all(|it| it.connector != "-");
        between(&DELIMITERS)
            .or_else(|| between(&[' ']).filter(is_row))
            .or_else(|| Some(vec![self.chain(line).filter(is_whole)?]))
    }
}

/// A node, and after a colon or a connector its neighbours.
pub(super) fn fan(line: &str, has_commas: bool) -> Option<(&str, Vec<&str>)> {
    let mut marks = CONNECTORS[..CONNECTORS.len() - 1].iter().chain(&[":"]);
    let (head, tail) = marks.find_map(|mark| line.split_once(mark))?;
    let is_break = |c: char| if has_commas { DELIMITERS.contains(&c) } else { c == ' ' };
    let tail = tail.trim().trim_matches(['[', ']', '{', '}']).split(is_break).map(str::trim);
    Some((head.trim(), tail.filter(|it| !it.is_empty()).collect())).filter(|it| !it.0.is_empty())
}
