//! Pictures drawn as text: sprites and maps.

use std::collections::BTreeMap;

use crate::engine::grid::{Point, Size};
use crate::engine::picture::{Rgb, Sprite};
use crate::game::read::{Node, Read};

const LARGEST_SPRITE: Size = Size::new(256, 256);

/// The rows of a text picture, without the blank lines round it, the indentation that they
/// share, or spaces at their ends.
pub struct Drawing<'a> {
    node: Node<'a>,
    rows: Vec<&'a str>,
}

impl<'a> Drawing<'a> {
    pub fn blank(node: Node<'a>) -> Self {
        Self {
            node,
            rows: Vec::new(),
        }
    }

    /// It is empty if it has a fault.
    pub fn read(node: Node<'a>, largest: Size) -> Self {
        let Some(text) = node.as_text() else {
            node.expected("a picture in triple quotes");
            return Self::blank(node);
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
        let indent = indents.min().unwrap_or(0);
        let rows = lines
            .iter()
            .take(largest.height as usize + 1)
            .map(|line| line.get(indent..).unwrap_or_default());
        let drawing = Self {
            node,
            rows: rows.collect(),
        };
        let odd = (0..).zip(&drawing.rows).find_map(|(y, row)| {
            let x = row
                .bytes()
                .position(|letter| letter != b' ' && !letter.is_ascii_graphic())?;
            Some(Point::new(x as i32, y))
        });
        match odd {
            Some(p) if drawing.letter(p) == '\t' => {
                drawing.fault(p, "a tab has no fixed width; use spaces");
            }
            Some(p) => drawing.fault(
                p,
                "a picture is drawn in ASCII, as other characters can be two cells wide",
            ),
            None if drawing.rows.is_empty() => node.fault("the picture is empty"),
            None if !largest.holds(drawing.size()) => {
                node.fault(format!("the picture is larger than {largest}"));
            }
            None => return drawing,
        }
        Self::blank(node)
    }

    pub fn size(&self) -> Size {
        let width = self.rows.iter().map(|row| row.len()).max().unwrap_or(0);
        Size::new(width as i32, self.rows.len() as i32)
    }

    /// A space past the end of a short row.
    pub fn letter(&self, p: Point) -> char {
        self.rows[p.y as usize]
            .as_bytes()
            .get(p.x as usize)
            .map_or(' ', |&byte| byte.into())
    }

    /// Reports a fault at the first place in its row of the letter at `p`.
    pub fn fault(&self, p: Point, message: impl std::fmt::Display) {
        let mut from = 0;
        let rows = self.rows[..=p.y as usize].iter();
        let row = rows.fold(self.node, |_, row| self.node.part(row, &mut from));
        let letter = self.rows[p.y as usize]
            .get(p.x as usize..)
            .and_then(|rest| rest.split_inclusive(|_| true).next());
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
                let width = drawing.size().width as usize;
                let mut letters = String::with_capacity(drawing.size().cells());
                for row in &drawing.rows {
                    letters.push_str(row);
                    letters.extend(std::iter::repeat_n(' ', width - row.len()));
                }
                let mut is_known = [false; 128];
                palette
                    .keys()
                    .chain(&['.', ' '])
                    .for_each(|&letter| is_known[letter as usize] = true);
                if let Some(index) = letters
                    .bytes()
                    .position(|letter| !is_known[usize::from(letter)])
                {
                    let p = Point::new((index % width) as i32, (index / width) as i32);
                    drawing.fault(p, format!("`{}` is not in the palette", drawing.letter(p)));
                }
                Self::new(width as u16, letters, palette)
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
