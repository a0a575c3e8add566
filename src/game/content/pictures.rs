//! Pictures drawn as text: sprites and maps.

use std::collections::BTreeMap;

use super::{Node, Read};
use crate::grid::{Point, Size};
use crate::picture::{Rgb, Sprite};

const LARGEST_SPRITE: Size = Size::new(256, 256);

/// The rows of a text picture, without the blank lines round it, the indentation that they
/// share, or spaces at their ends.
pub struct Drawing<'a> {
    rows: Vec<Node<'a>>,
}

impl<'a> Drawing<'a> {
    /// It is empty if it has a fault.
    pub fn read(node: Node<'a>, largest: Size) -> Self {
        let Some(text) = node.as_text() else {
            node.expected("a picture in triple quotes");
            return Self { rows: Vec::new() };
        };
        let lines: Vec<_> = text
            .trim_end()
            .lines()
            .map(str::trim_end)
            .skip_while(|line| line.is_empty())
            .collect();
        let indents = lines
            .iter()
            .filter(|line| !line.is_empty())
            .map(|line| line.len() - line.trim_start_matches([' ', '\t']).len());
        let (indent, mut from) = (indents.min().unwrap_or(0), 0);
        let rows = lines
            .iter()
            .take(largest.height as usize + 1)
            .map(|line| node.part(line.get(indent..).unwrap_or_default(), &mut from));
        let drawing = Self {
            rows: rows.collect(),
        };
        let odd = drawing.rows.iter().find_map(|&row| {
            let text = row.as_text()?;
            let (index, odd) = text
                .char_indices()
                .find(|&(_, letter)| letter != ' ' && !letter.is_ascii_graphic())?;
            Some((row.part(&text[index..index + odd.len_utf8()], &mut 0), odd))
        });
        match odd {
            Some((place, '\t')) => place.fault("a tab has no fixed width; use spaces"),
            Some((place, _)) => place
                .fault("a picture is drawn in ASCII, as other characters can be two cells wide"),
            None if drawing.rows.is_empty() => node.fault("the picture is empty"),
            None if !largest.holds(drawing.size()) => {
                node.fault(format!("the picture is larger than {largest}"));
            }
            None => return drawing,
        }
        Self { rows: Vec::new() }
    }

    pub fn size(&self) -> Size {
        let width = self
            .rows
            .iter()
            .filter_map(|row| row.as_text())
            .map(str::len)
            .max()
            .unwrap_or(0);
        Size::new(width as i32, self.rows.len() as i32)
    }

    /// A space past the end of a short row.
    pub fn letter(&self, p: Point) -> char {
        self.rows[p.y as usize]
            .as_text()
            .and_then(|row| row.as_bytes().get(p.x as usize))
            .map_or(' ', |&byte| byte.into())
    }

    /// Reports a fault at the first place in its row of the letter at `p`.
    pub fn fault(&self, p: Point, message: impl std::fmt::Display) {
        let row = self.rows[p.y as usize];
        let letter = row
            .as_text()
            .and_then(|text| text.get(p.x as usize..=p.x as usize));
        letter
            .map_or(row, |letter| row.part(letter, &mut 0))
            .fault(message);
    }
}

impl Read for Sprite {
    fn read(node: Node) -> Self {
        node.table(|fields| {
            let palette: BTreeMap<char, Rgb> = fields.need("palette");
            fields.need_with("pixels", |pixels| {
                let drawing = Drawing::read(pixels, LARGEST_SPRITE);
                let area = drawing.size().area();
                let known = |letter| matches!(letter, '.' | ' ') || palette.contains_key(&letter);
                if let Some(p) = area.points().find(|&p| !known(drawing.letter(p))) {
                    drawing.fault(p, format!("`{}` is not in the palette", drawing.letter(p)));
                }
                Self::new(
                    area.width as u16,
                    area.points().map(|p| drawing.letter(p)).collect(),
                    palette.clone(),
                )
            })
        })
    }
}

/// Every sprite, by name.
pub struct Sprites(pub BTreeMap<String, Sprite>);

impl Sprites {
    pub fn named(&self, name: Node) -> Sprite {
        let found = name
            .as_text()
            .and_then(|name| self.0.get(&name.trim().to_ascii_lowercase()));
        found.cloned().unwrap_or_else(|| {
            name.choose("sprite", &self.0.keys().collect::<Vec<_>>());
            Sprite::default()
        })
    }
}
