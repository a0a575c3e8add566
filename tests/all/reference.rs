//! Writes `docs/reference.md` from the source's own lists and comments, and fails if it was stale.

use std::fmt::Write;

use crate::in_repository;

fn source(path: &str) -> String {
    std::fs::read_to_string(in_repository(&format!("src/game/{path}"))).unwrap()
}

/// The first doc comment that is above a line that begins with `item`.
fn comment(text: &str, item: &str) -> Option<String> {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let is_it = |line: &str| {
        line.trim_start_matches("pub ")
            .trim_start_matches("struct ")
            .strip_prefix(item)
            .is_some_and(|rest| {
                !rest.starts_with(|letter: char| letter.is_alphanumeric() || "_:".contains(letter))
            })
    };
    let places = (0..lines.len()).filter(|&index| is_it(lines[index]));
    let mut comments = places.map(|index| {
        let above = lines[..index].iter().rev();
        let mut words: Vec<_> = above
            .skip_while(|line| line.starts_with("#["))
            .map_while(|line| line.strip_prefix("///"))
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .collect();
        words.reverse();
        words.join(" ").replace('|', "\\|")
    });
    comments.find(|words| !words.is_empty())
}

/// The string literals that follow each of `markers`.
fn quoted_after(text: &str, markers: &[&str]) -> Vec<String> {
    let mut found: Vec<_> = markers
        .iter()
        .flat_map(|marker| {
            text.match_indices(marker)
                .map(|(at, marker)| (at, &text[at + marker.len()..]))
        })
        .collect();
    found.sort_unstable();
    found
        .into_iter()
        .filter_map(|(_, rest)| {
            Some(format!(
                "`{}`",
                rest.trim_start().strip_prefix('"')?.split('"').next()?
            ))
        })
        .collect()
}

/// A table of the types that a list names, each with the settings that its reader asks for.
fn types(list: &str, files: &[String]) -> String {
    let mut table = String::from("| Name | Settings | What it does |\n|---|---|---|\n");
    for (name, rest) in list
        .lines()
        .filter_map(|line| line.trim().strip_prefix('"')?.split_once("\" => "))
    {
        let own = rest
            .split([')', ','])
            .next()
            .unwrap()
            .rsplit("::")
            .next()
            .unwrap();
        let words = files
            .iter()
            .find_map(|text| comment(text, own))
            .unwrap_or_else(|| panic!("{own} has no comment"));
        let reader = files
            .iter()
            .find_map(|text| {
                text.split_once(&format!("impl Read for {own} {{"))?
                    .1
                    .split("\n}\n")
                    .next()
            })
            .unwrap_or_default();
        let mut settings = quoted_after(
            reader,
            &[
                ".or(",
                ".within(",
                ".need(",
                ".need_with(",
                ".maybe(",
                ".get(",
            ],
        );
        settings.extend(
            reader
                .contains("Response::read")
                .then(|| "`if`, `chance`, `to`, `says`, `do`".into()),
        );
        let bare = if reader.is_empty() { "" } else { "one value" };
        let _ = writeln!(
            table,
            "| `{name}` | {} | {words} |",
            if settings.is_empty() {
                bare.into()
            } else {
                settings.join(", ")
            }
        );
    }
    table
}

/// A table of the lines in the item that begins with `start`, as `name` reads them.
fn entries(text: &str, start: &str, name: impl Fn(&str) -> Option<String>) -> String {
    let body = text
        .split_once(start)
        .unwrap()
        .1
        .split("\n}")
        .next()
        .unwrap()
        .split("\n];")
        .next()
        .unwrap();
    let (mut table, mut words) = (
        String::from("| Name | Meaning |\n|---|---|\n"),
        String::new(),
    );
    for line in body.lines().map(str::trim) {
        if let Some(more) = line.strip_prefix("///").or(line.strip_prefix("//")) {
            words += more;
        } else if let Some(name) = name(line) {
            let _ = writeln!(table, "| `{name}` |{} |", std::mem::take(&mut words));
        }
    }
    table
}

fn reference() -> String {
    let folders = ["mechanics", "outcomes"].into_iter().flat_map(|folder| {
        walkdir::WalkDir::new(in_repository("src/game").join(folder)).sort_by_file_name()
    });
    let files: Vec<_> = folders
        .filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok())
        .chain([source("data/blow.rs")])
        .collect();
    let literal = |line: &str| Some(line.split('"').nth(1)?.to_string());
    let variant = |line: &str| {
        Some(
            line.trim_end_matches(',')
                .trim_end_matches("(i32)")
                .to_lowercase(),
        )
        .filter(|name| !name.is_empty() && name.chars().all(char::is_alphabetic))
    };
    let vars = source("data/var.rs");
    let names_in = |list: &str| {
        vars.split_once(list)
            .unwrap()
            .1
            .split(['=', ']'])
            .nth(2)
            .unwrap()
            .split([',', '['])
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .map(|name| format!("`{}`", name.to_lowercase()))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let sections = [
        ("Mechanics", types(&source("mechanics/mod.rs"), &files)),
        (
            "Events: `when`",
            entries(&source("mechanics/trigger.rs"), "pub enum On", variant)
                + "\nAlso `{ runs_out = VARIABLE, leaving = 0 }` and `{ exposed = ELEMENT }`.\n",
        ),
        (
            "Conditions: `if`",
            entries(&source("data/condition.rs"), "pub enum State", variant)
                + "\n"
                + &comment(&source("read/values.rs"), "impl Read for Condition").unwrap()
                + "\n",
        ),
        (
            "Targets: `to`",
            entries(&source("mechanics/target.rs"), "const NAMED", literal)
                + "\n"
                + &comment(&source("mechanics/target.rs"), "impl Read for Target").unwrap()
                + "\n\n"
                + &entries(&source("data/pattern.rs"), "pub enum Pattern", variant),
        ),
        ("Outcomes: `do`", types(&source("outcomes/mod.rs"), &files)),
        (
            "Elements",
            entries(&source("data/element.rs"), "pub enum Element", variant),
        ),
        (
            "Achievements: `deed`",
            entries(&source("data/starts.rs"), "pub enum Deed", variant),
        ),
        (
            "Variables",
            format!(
                "{}\nThose of a worn thing or a status are added to its bearer's: {}.\n\nOnly the rules set these: {}, {}.\n",
                entries(&vars, "\nvariables! {", literal),
                names_in("pub const SHARED"),
                names_in("pub const HIDDEN"),
                names_in("pub const RESERVED")
            ),
        ),
    ];
    let head = "# Reference\n\nThe words that content is written in. [modding.md](modding.md) shows how they go together.\n`cargo test reference` writes this page from the source.\n".to_string();
    sections.iter().fold(head, |page, (title, body)| {
        format!("{page}\n## {title}\n\n{body}")
    })
}

#[test]
fn the_reference_is_up_to_date() {
    let (path, fresh) = (in_repository("docs/reference.md"), reference());
    assert!(
        !fresh.contains("` | |\n"),
        "something has no comment:\n{fresh}"
    );
    if std::fs::read_to_string(&path).ok().as_ref() != Some(&fresh) {
        std::fs::write(&path, fresh).unwrap();
        panic!("docs/reference.md was stale, and has been written again");
    }
}
