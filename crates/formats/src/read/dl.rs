//! UCINET's DL: a header of settings and labels, then a matrix, an edge list or a node list.

use super::ReadError;
use super::cursor::Cursor;
use super::draft::Draft;
use super::report::quote;

/// Words between spaces, commas, `=` and `:`; a colon is a word too.
#[derive(Clone, Copy)]
struct Words<'a>(Cursor<'a>);

impl<'a> Words<'a> {
    /// `None` at the end of the line.
    fn on_line(&mut self) -> Result<Option<&'a str>, ReadError> {
        self.0
            .take_while(|c| c == ',' || c == '=' || (c.is_whitespace() && c != '\n' && c != '\r'));
        Ok(match self.0.rest().chars().next() {
            None | Some('\n' | '\r') => None,
            Some('"') => Some(self.0.quoted()?),
            Some(':') => Some(self.0.advance(1)),
            Some(_) => Some(self.0.take_while(|c| !c.is_whitespace() && !",=:".contains(c))),
        })
    }

    fn next(&mut self) -> Result<Option<&'a str>, ReadError> {
        loop {
            match self.on_line()? {
                None if self.0.rest().is_empty() => return Ok(None),
                None => self.0.advance(1),
                word => return Ok(word),
            };
        }
    }

    fn require(&mut self, what: &str) -> Result<&'a str, ReadError> {
        self.next()?
            .ok_or_else(|| self.0.error(format!("The file ends where {what} should follow.")))
    }

    fn eat(&mut self, wanted: &str) -> bool {
        let mut ahead = *self;
        let found =
            ahead.next().is_ok_and(|word| word.is_some_and(|it| it.eq_ignore_ascii_case(wanted)));
        if found {
            *self = ahead;
        }
        found
    }

    fn count(&mut self) -> Result<usize, ReadError> {
        let word = self.require("a number")?;
        let count = word
            .parse::<u64>()
            .map_err(|_| self.0.error(format!("Expected a number, but found {}.", quote(word))))?;
        Ok(count.min(u32::MAX.into()) as usize)
    }

    /// Whether a line such as “column labels:” or “data:” comes next.
    fn at_heading(&self) -> bool {
        let mut ahead = *self;
        let _ = ["row", "col", "column", "matrix", "level"].iter().any(|side| ahead.eat(side));
        (ahead.eat("data") && ahead.eat(":"))
            || (ahead.eat("labels") && (ahead.eat(":") || ahead.eat("embedded")))
            || ahead.eat("format")
    }
}

#[derive(Default)]
struct Header<'a> {
    format: String,
    /// Of the rows and of the columns.
    sizes: [Option<usize>; 2],
    labels: [Vec<&'a str>; 2],
    embedded: [bool; 2],
    matrices: usize,
    matrix_labels: Vec<&'a str>,
    lacks_diagonal: bool,
}

pub(super) fn recognise(text: &str) -> bool {
    let mut words = Words(Cursor::new(text));
    words.eat("dl") && ["n", "nr", "nc", "nm", "format"].iter().any(|setting| words.eat(setting))
}

fn header<'a>(words: &mut Words<'a>) -> Result<Header<'a>, ReadError> {
    let mut header = Header { format: "fullmatrix".into(), matrices: 1, ..Header::default() };
    let mut sides = 0..2;
    loop {
        let word = words.require("“data:”")?.to_lowercase();
        let applies_to = std::mem::replace(&mut sides, 0..2);
        match &word[..] {
            "dl" | ":" | "diagonal" | "present" => {}
            "absent" => header.lacks_diagonal = true,
            "n" => header.sizes = [Some(words.count()?); 2],
            "nr" => header.sizes[0] = Some(words.count()?),
            "nc" => header.sizes[1] = Some(words.count()?),
            "nm" => header.matrices = words.count()?.max(1),
            "format" => header.format = words.require("a format")?.to_lowercase(),
            "row" => sides = 0..1,
            "col" | "column" => sides = 1..2,
            "matrix" | "level" => sides = 0..0,
            "labels" if words.eat("embedded") => {
                applies_to.for_each(|side| header.embedded[side] = true)
            }
            "labels" => {
                words.eat(":");
                let mut labels = Vec::new();
                while !words.at_heading() {
                    labels.push(words.require("“data:”")?);
                }
                if applies_to.is_empty() {
                    header.matrix_labels = labels;
                } else {
                    applies_to.for_each(|side| header.labels[side] = labels.clone());
                }
            }
            "data" => {
                words.eat(":");
                return Ok(header);
            }
            _ => {
                return Err(words.0.error(format!("{} is no setting of a DL file.", quote(&word))));
            }
        }
    }
}

struct Reader<'d, 'a> {
    draft: &'d mut Draft<'a>,
    words: Words<'a>,
    header: Header<'a>,
    sizes: [usize; 2],
    /// The node of the first row and of the first column. They differ in two-mode data.
    firsts: [usize; 2],
    /// Embedded labels ignore case. One-mode data has only the first of these.
    named: [foldhash::HashMap<String, usize>; 2],
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    let mut words = Words(Cursor::new(draft.text));
    let header = header(&mut words)?;
    let [Some(rows), Some(columns)] = header.sizes else {
        return Err(words.0.error("The header does not say “n=”."));
    };
    let [above, beside] = &header.labels;
    let differ =
        !above.is_empty() && !beside.is_empty() && !above.iter().zip(beside).any(|(a, b)| a == b);
    let is_two_mode = rows != columns || header.format.ends_with('2') || differ;
    let firsts = [0, if is_two_mode { rows } else { 0 }];
    draft.declare_numbered("", firsts[1].saturating_add(columns))?;
    if is_two_mode {
        draft.note("The data have two modes, so rows and columns are different nodes.");
    }
    let wanted = draft.options.sheet.unwrap_or(0);
    if wanted >= header.matrices {
        return Err(ReadError::new(format!(
            "There is no matrix {wanted}: matrices are numbered from 0."
        )));
    }
    if header.matrices > 1 {
        let name = |it: usize| {
            header
                .matrix_labels
                .get(it)
                .map_or_else(|| format!("Matrix {}", it + 1), |&it| it.into())
        };
        draft.note(format!(
            "The file has {} relations. Took {}.",
            header.matrices,
            quote(&name(wanted))
        ));
        (draft.preview.sheets, draft.preview.sheet) =
            ((0..header.matrices.min(100)).map(name).collect(), wanted);
    }

    let mut reader =
        Reader { draft, words, header, sizes: [rows, columns], firsts, named: Default::default() };
    for side in 0..2 {
        for (index, label) in std::mem::take(&mut reader.header.labels[side])
            .into_iter()
            .enumerate()
            .take(reader.sizes[side])
        {
            reader.label(side, index, label);
        }
    }
    match &reader.header.format.clone()[..] {
        "edgelist1" | "edgelist2" | "el1" | "el2" | "edgelist" => reader.lists(wanted, true),
        "nodelist1" | "nodelist2" | "nl1" | "nl2" | "nodelist" => reader.lists(wanted, false),
        "fullmatrix" | "fm" | "upperhalf" | "uh" | "lowerhalf" | "lh" => {
            (0..=wanted).try_for_each(|it| reader.matrix(it == wanted))
        }
        other => {
            Err(reader.words.0.error(format!("The DL format {} is not supported.", quote(other))))
        }
    }
}

impl Reader<'_, '_> {
    fn label(&mut self, side: usize, index: usize, label: &str) {
        self.draft.nodes.labels.push(((self.firsts[side] + index) as u32, label.into()));
        self.named[usize::from(self.firsts[side] > 0)].insert(label.to_lowercase(), index);
    }

    fn node(&mut self, side: usize, word: &str) -> Result<u32, ReadError> {
        let named = &self.named[usize::from(self.firsts[side] > 0)];
        let known = named.get(&word.to_lowercase()).copied();
        let index = match word.parse::<usize>() {
            Ok(number) if !self.header.embedded[side] => number.checked_sub(1),
            _ => known.or(Some(named.len())),
        };
        let Some(index) = index.filter(|&index| index < self.sizes[side]) else {
            return Err(self.words.0.error(format!(
                "{} is not among the {} nodes that the header states.",
                quote(word),
                self.sizes[side]
            )));
        };
        if known.is_none() && (self.header.embedded[side] || word.parse::<usize>().is_err()) {
            self.label(side, index, word);
        }
        Ok((self.firsts[side] + index) as u32)
    }

    fn lists(&mut self, wanted: usize, are_pairs: bool) -> Result<(), ReadError> {
        let mut relation = 0;
        while let Some(first) = self.words.next()? {
            if first == "!" {
                relation += 1;
                continue;
            }
            let (source, offset) = (self.node(0, first)?, self.words.0.offset);
            while let Some(word) = self.words.on_line()? {
                let target = self.node(1, word)?;
                let weight = if are_pairs { self.words.on_line()? } else { None };
                let weight = weight.map(|it| self.draft.weight(it, offset)).transpose()?;
                if relation == wanted {
                    self.draft.edge([source, target], weight, offset)?;
                }
                if are_pairs && self.words.on_line()?.is_some() {
                    return Err(self
                        .words
                        .0
                        .error("An edge has more than two nodes and a weight."));
                }
            }
        }
        Ok(())
    }

    fn matrix(&mut self, is_wanted: bool) -> Result<(), ReadError> {
        let ([rows, columns], [embeds_rows, embeds_columns]) = (self.sizes, self.header.embedded);
        let (half, lacks_diagonal) = (self.header.format.as_bytes()[0], self.header.lacks_diagonal);
        self.draft.is_matrix = true;
        if rows == 0 || (rows * columns.min(2) <= 1 && lacks_diagonal) {
            return Ok(());
        }
        let mut targets: Vec<u32> = (0..columns).map(|it| (self.firsts[1] + it) as u32).collect();
        for target in targets.iter_mut().filter(|_| embeds_columns) {
            let word = self.words.require("a label")?;
            *target = self.node(1, word)?;
        }
        for row in 0..rows {
            let word = embeds_rows.then(|| self.words.require("a label")).transpose()?;
            let source = word.map_or(Ok(row as u32), |word| self.node(0, word))?;
            let range = match half {
                b'u' => row.min(columns)..columns,
                b'l' => 0..columns.min(row + 1),
                _ => 0..columns,
            };
            for column in range.filter(|&column| column != row || !lacks_diagonal) {
                let (word, offset) =
                    (self.words.require("the rest of the matrix")?, self.words.0.offset);
                let value = if word == "." { 0.0 } else { self.draft.weight(word, offset)? };
                if is_wanted {
                    self.draft.entry([source, targets[column]], value, offset)?;
                }
            }
        }
        if self.header.matrices == 1 && self.words.next()?.is_some() {
            return Err(self
                .words
                .0
                .error(format!("The matrix has more than {rows} × {columns} entries.")));
        }
        Ok(())
    }
}
