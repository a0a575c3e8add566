//! What `ssh HOST COMMAND` can do. No shell is involved: the words are only compared.

use super::admission::known;
use super::backend;
use super::channel_writer::ChannelWriter;
use super::shared::Shared;
use crate::game::GameMode;
use crate::host::{calendar, scoreboard};
use crate::runs::RunId;
use crate::store::{Board, Claim, StoreError};

const HELP: &str = "\
ssh NAME@HOST                           play; the first key to use a name owns it
ssh -t NAME@HOST reader                 play in plain lines, for a screen reader
ssh HOST scores [--json | --xlogfile]   the best ranked runs; also takes --rung N and --short
ssh HOST daily [--json | --xlogfile]    today's
ssh HOST recording RUN > run.wdr        a run's recording, for `wickdeep replay`
ssh NAME@HOST add-key                   a one-time code that adds another key
";
const SHOWN: u32 = 100;

/// Takes `--rung N` and `--short` out of a command's words.
fn take_mode(words: &mut Vec<&str>) -> GameMode {
    let mut mode = GameMode::default();
    if let Some(at) = words.iter().position(|&word| word == "--rung")
        && let Some(Ok(rung)) = words.get(at + 1).map(|number| number.parse())
    {
        mode.rung = rung;
        words.drain(at..=at + 1);
    }
    mode.is_short = words.extract_if(.., |word| *word == "--short").count() > 0;
    mode
}

/// Sends what the command prints, or returns its complaint.
pub async fn run(
    shared: &Shared,
    command: &str,
    claim: Result<Claim, String>,
    has_terminal: bool,
    output: &mut ChannelWriter,
) -> Result<(), String> {
    let sorry = |error: StoreError| format!("Sorry: {error}.");
    let account = async || {
        let claim = claim.clone()?;
        known(
            shared
                .writer
                .ask(move |store| store.judge(&claim, calendar::now()))
                .await
                .map_err(sorry)?,
        )
    };
    let mut words: Vec<_> = command.split_whitespace().take(7).collect();
    let wanted = if matches!(words.first(), Some(&"scores")) {
        take_mode(&mut words)
    } else {
        GameMode::default()
    };
    let text = match *words {
        ["help" | "--help"] => HELP.into(),
        [board @ ("scores" | "daily"), ref form @ ..]
            if matches!(form, [] | ["--json" | "--xlogfile"]) =>
        {
            let board = if board == "daily" {
                Board::Daily
            } else {
                Board::Ranked
            };
            let levels = shared.options.levels.clone();
            let mode = (board == Board::Ranked).then_some(wanted);
            let runs = shared
                .writer
                .ask_after_commit(move |store| store.scores(board, &levels, mode, SHOWN))
                .await
                .map_err(sorry)?;
            match form {
                ["--json"] => scoreboard::json(&runs),
                ["--xlogfile"] => scoreboard::xlogfile(runs),
                _ => scoreboard::table(&runs),
            }
        }
        ["recording", _] if has_terminal => {
            return Err("A recording is not text. Ask without -t, and send it to a file.".into());
        }
        ["recording", run] => {
            let run = RunId(run.parse().map_err(|_| "A run is named by its number.")?);
            let asker = account().await.ok().map(|account| account.player);
            let mut reader = shared
                .writer
                .ask_after_commit(move |store| backend::recording(store, run, asker))
                .await
                .map_err(sorry)?;
            // A piece is read only when the client has taken the one before.
            loop {
                let read = shared.read(move |store| Ok((reader.next_piece(store)?, reader)));
                let (Some(piece), rest) = read.await.map_err(sorry)? else {
                    return Ok(());
                };
                reader = rest;
                output.send(piece);
                if !output.sent().await {
                    return Err("The recording was cut short, as nothing was reading it.".into());
                }
            }
        }
        ["add-key"] => {
            let account = account().await?;
            let login = shared
                .writer
                .ask(move |store| backend::offer_key_login(store, &account));
            crate::view::key_login(&login.await.map_err(sorry)?) + "\n"
        }
        _ => return Err("There is no such command. To see them: ssh HOST help".into()),
    };
    let text = if has_terminal {
        text.replace('\n', "\r\n")
    } else {
        text
    };
    output.send(text.into());
    Ok(())
}
