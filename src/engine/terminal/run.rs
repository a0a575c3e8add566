//! Runs a root in the process's own terminal.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::terminal;

use super::{Modes, Screen, Terminal};
use crate::engine::bind::View;
use crate::engine::grid::{Direction, Point, Size};
use crate::engine::input::{Input, Key};
use crate::engine::render::cells::{Canvas, Display};
use crate::engine::root::{Millis, Root};

/// Sends keys and clicks to `root`, updates it when it asks, and draws `view` of its state. It ends
/// when a model [quits](crate::engine::root::Outbox::quit), or at Ctrl-C, which is the only key
/// that it keeps from the root. It gives the terminal back even after a panic.
///
/// # Errors
/// If there is no terminal.
pub fn run<S: 'static, E: From<Input> + 'static>(
    root: &mut Root<S, E>,
    view: &mut View<S>,
) -> io::Result<()> {
    let mode = Terminal::detect(|name| std::env::var(name).ok()).draw_mode();
    let (mut canvas, mut display, mut bytes) = (Canvas::default(), Display::default(), Vec::new());
    let _raw_mode = RawMode::enable()?;
    Modes::default().enter(Screen::Full, true, &mut bytes);
    let began = Instant::now();
    let now = || began.elapsed().as_millis() as Millis;
    loop {
        root.update(now());
        if root.has_quit() {
            return Ok(());
        }
        let (columns, rows) = terminal::size()?;
        let size = Size::new(columns.into(), rows.into());
        display.update(
            view.update(&root.state),
            &mut canvas,
            size,
            mode,
            &mut bytes,
        );
        io::stdout().write_all(&std::mem::take(&mut bytes))?;
        io::stdout().flush()?;
        let wait = root
            .deadline()
            .map(|due| Duration::from_millis(due.saturating_sub(now())));
        if wait.map_or(Ok(true), event::poll)? {
            match input(&event::read()?) {
                Some(Input::Key(Key::Ctrl('c'))) => return Ok(()),
                Some(input) => root.send(input.into()),
                None => {}
            }
        }
    }
}

struct RawMode;

impl RawMode {
    fn enable() -> io::Result<Self> {
        // A Windows console takes escape sequences only once this has asked it to.
        #[cfg(windows)]
        crossterm::ansi_support::supports_ansi();
        terminal::enable_raw_mode().map(|()| Self)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        let _ = io::stdout()
            .write_all(&Modes::reset())
            .and_then(|()| io::stdout().flush());
        let _ = terminal::disable_raw_mode();
    }
}

fn input(event: &Event) -> Option<Input> {
    if let Event::Mouse(mouse) = event {
        let cell = Point::new(mouse.column.into(), mouse.row.into());
        return match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(cell)),
            MouseEventKind::Moved => Some(Input::Hover(cell)),
            MouseEventKind::ScrollUp => Some(Input::Wheel(-1)),
            MouseEventKind::ScrollDown => Some(Input::Wheel(1)),
            _ => None,
        };
    }
    key(event.as_key_press_event()?).map(Input::Key)
}

fn key(pressed: KeyEvent) -> Option<Key> {
    let arrow = if pressed.modifiers.contains(KeyModifiers::SHIFT) {
        Key::ShiftArrow
    } else {
        Key::Arrow
    };
    Some(match pressed.code {
        KeyCode::Char(letter) if pressed.modifiers.contains(KeyModifiers::CONTROL) => {
            Key::Ctrl(letter)
        }
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Up => arrow(Direction::North),
        KeyCode::PageUp => arrow(Direction::NorthEast),
        KeyCode::Right => arrow(Direction::East),
        KeyCode::PageDown => arrow(Direction::SouthEast),
        KeyCode::Down => arrow(Direction::South),
        KeyCode::End => arrow(Direction::SouthWest),
        KeyCode::Left => arrow(Direction::West),
        KeyCode::Home => arrow(Direction::NorthWest),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        _ => return None,
    })
}
