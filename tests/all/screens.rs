//! A snapshot of every screen: its glyphs, a grid of style letters, and what each letter is.

use std::fmt::Write;

use crate::{Sandbox, in_repository};

const DIE: &str = "kllllllllllllllllllllllllllllllllllllllll";

/// Name, look and keys. Pictures are taken in few colours, which keeps their legends short.
const SCREENS: [(&str, &str, &str); 34] = [
    ("square", "--zoom square --glyphs auto --colors 256", "l"),
    ("square_ascii", "--zoom square --colors 16", "l"),
    ("overview", "--lean", "M"),
    ("commands", "--lean", ":sh"),
    ("exits", "--lean", ")"),
    ("bestiary", "--lean", "<Hash><Enter>"),
    ("puzzles", "--lean", "<Esc>tp"),
    ("contrast", "--colors true --palette contrast", "l"),
    ("map", "--colors true", "l"),
    ("map_256", "--colors 256", "l"),
    ("map_16", "--colors 16", "l"),
    ("map_none", "--colors none", "lss"),
    ("map_lean", "--lean", "l"),
    ("tiles", "--zoom tiles --glyphs alnum --colors 256", "l"),
    ("close", "--zoom close --glyphs half --colors 256", "l"),
    ("examine", "--colors 16", "x"),
    ("aim", "--colors 16", "ta"),
    ("pack", "--colors true", "i"),
    ("item", "--colors 16", "ic"),
    ("throw", "--colors 16", "t"),
    ("find", "--colors 16", "/"),
    ("history", "--colors 16", "n....m"),
    ("help", "--colors 16", "?"),
    ("pause", "--colors 16", "<Esc>"),
    ("settings", "--colors 16", "<Esc>o"),
    ("title", "--colors 16", "<Esc>t"),
    ("kits", "--lean", "<Esc>ti"),
    ("ladder", "--lean", "<Esc>tg"),
    ("name", "--lean", "<Esc>taMo"),
    ("runs", "--lean", "<Esc>tr"),
    ("run", "--lean", "<Esc>tr<Enter>"),
    ("achievements", "--lean", "<Esc>tv"),
    ("victory", "--colors 16", "><Enter>"),
    ("scores", "--lean", "><Enter>ts"),
];

fn snapshot(look: &str, steps: &str) -> String {
    let (sandbox, fixture) = (Sandbox::new(), in_repository("tests/fixture"));
    sandbox.write(
        "s",
        format!(
            "levels \"{0}\"\nlevel \"{0}/maps/hall.toml\"\nkit tester\nlook {look}\n{steps}\nprint ansi", fixture.display()
        ),
    );
    let ansi = sandbox.out(&["run", "s"]);
    let (rows, mut terminal) = (ansi.lines().count() as u16, crate::emulator(25, 80));
    terminal.process(ansi.replace('\n', "\r\n").as_bytes());
    let (mut glyphs, mut letters, mut styles) = (String::new(), String::new(), Vec::new());
    let alphabet: Vec<char> = ('.'..='.')
        .chain('a'..='z')
        .chain('A'..='Z')
        .chain('0'..='9')
        .chain('α'..='ω')
        .chain('а'..='я')
        .collect();
    for row in 0..rows {
        for cell in (0..80).map(|column| terminal.screen().cell(row, column).unwrap()) {
            let is_blank = cell.contents().trim().is_empty() && !cell.inverse();
            let emphasis = [
                (cell.bold(), " bold"),
                (cell.dim(), " dim"),
                (cell.inverse(), " reversed"),
            ]
            .map(|flag| if flag.0 { flag.1 } else { "" });
            let style = if is_blank {
                format!("blank on {:?}", cell.bgcolor())
            } else {
                format!(
                    "{:?} on {:?}{}",
                    cell.fgcolor(),
                    cell.bgcolor(),
                    emphasis.concat()
                )
            };
            if !styles.contains(&style) {
                styles.push(style.clone());
            }
            glyphs.push(cell.contents().chars().next().unwrap_or(' '));
            letters.push(alphabet[styles.iter().position(|known| *known == style).unwrap()]);
        }
        glyphs = glyphs.trim_end_matches(' ').to_string() + "\n";
        letters.push('\n');
    }
    styles.iter().zip(alphabet).fold(
        format!("{glyphs}\n{letters}\n"),
        |mut text, (style, letter)| (writeln!(text, "{letter}  {style}"), text).1,
    )
}

#[test]
fn every_screen_looks_as_it_did() {
    for (name, look, keys) in SCREENS {
        insta::assert_snapshot!(name, snapshot(look, &format!("keys {keys}")));
    }
    insta::assert_snapshot!(
        "death",
        snapshot("--colors 16", &format!("keys {DIE}<Enter>"))
    );
    insta::assert_snapshot!(
        "replay",
        snapshot(
            "--colors 16",
            &format!("keys {DIE}<Enter>w<Space>t5<Enter>")
        )
    );
    insta::assert_snapshot!("too_small", snapshot("--colors 16", "resize 40x5"));
}
