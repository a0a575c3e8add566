//! Reads a script and its content, checks the one against the other, and begins the run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Player;
use super::memory::MemoryBackend;
use crate::app::{Answer, App, SMALLEST, Start, Ui};
use crate::engine::render::cells::Canvas;
use crate::game::{Content, Fault, Faults, Role, Setup, Tally, did_you_mean};
use crate::host::files;
use crate::record::Run;
use crate::record::script::{Header, Output, Placed, Script, Step};
use crate::settings::{Profile, Terminal};

impl Player {
    /// `levels` serves unless the script names its own.
    ///
    /// # Errors
    /// Every fault in the script, or else in its content.
    pub fn open(path: &Path, levels: Option<&Path>) -> Result<Self, Faults> {
        let (origin, text) = (path.display().to_string(), files::read_text(path)?);
        let Script {
            mut setup,
            headers,
            size,
            look,
            steps,
        } = Script::parse(&origin, &text)?;
        let written = Headers {
            path,
            text: &text,
            places: &headers,
        };
        let level = written.file(Header::Level, &setup.level)?;
        let own_levels = written.file(Header::Levels, &setup.levels)?;
        let levels = own_levels.as_deref().or(levels);
        let content = Arc::new(files::load_content(levels, level.as_deref())?);
        written.check(&setup, &content)?;
        setup.level = files::short_name(level.as_deref());
        setup.levels = files::short_name(levels);

        let mut profile = Profile::default();
        profile.kit = Some(setup.kit.clone());
        profile.rung = setup.mode.rung;
        profile.is_short = setup.mode.is_short;
        let seed = if setup.seed.is_empty() {
            "0".into()
        } else {
            setup.seed.clone()
        };
        let app = App::new(Start {
            content: content.clone(),
            terminal: Terminal::IDEAL,
            size: size.unwrap_or(SMALLEST),
            profile,
            overrides: look.or_plain(),
            setup,
        });
        let mut run = Run::begin(content.clone(), app.setup(seed), Tally::default());
        let keeps_events = steps
            .iter()
            .any(|(step, _)| *step == Step::Print(Output::Events));
        if keeps_events {
            run.keep_events();
        }
        let mut player = Self {
            origin,
            text,
            steps,
            app,
            canvas: Canvas::default(),
            now: 0,
            backend: MemoryBackend::new(&run, keeps_events),
            closed: Vec::new(),
            printed_ui: Ui::default(),
            spoken: Vec::new(),
        };
        player.app.answer(Answer::Run(Box::new(run), None));
        player.listen();
        player.printed_ui = player.app.ui();
        Ok(player)
    }
}

/// Where a script's headers were written.
struct Headers<'a> {
    path: &'a Path,
    text: &'a str,
    places: &'a [Placed<Header>],
}

impl Headers<'_> {
    fn fault(&self, header: Header, index: usize, message: String) -> Fault {
        let place = self
            .places
            .iter()
            .filter(|&&(given, _)| given == header)
            .nth(index);
        Fault::at(
            &self.path.display().to_string(),
            self.text,
            place.map_or_default(|(_, span)| span.clone()),
            message,
        )
    }

    /// What a header names, from the script's folder.
    fn file(&self, header: Header, name: &str) -> Result<Option<PathBuf>, Fault> {
        match self.path.with_file_name(name) {
            _ if name.is_empty() => Ok(None),
            found if found.exists() => Ok(Some(found)),
            missing => Err(self.fault(header, 0, format!("{} is not there", missing.display()))),
        }
    }

    fn check(&self, setup: &Setup, content: &Content) -> Result<(), Faults> {
        let mut faults = Vec::new();
        if let Some(Err(message)) = (!setup.kit.is_empty()).then(|| content.check_kit(&setup.kit)) {
            faults.push(self.fault(Header::Kit, 0, message));
        }
        let deepest = content.depths_in(setup.mode);
        if setup.depth > deepest {
            faults.push(self.fault(Header::Depth, 0, format!("the deepest level is {deepest}")));
        }
        if let Err(message) = content.check_rung(setup.mode.rung) {
            faults.push(self.fault(Header::Rung, 0, message));
        }
        for (index, region) in setup.route.iter().enumerate() {
            faults.extend(
                content
                    .check_region(region)
                    .err()
                    .map(|message| self.fault(Header::Route, index, message)),
            );
        }
        let items: Vec<_> = content
            .catalog
            .kinds(Role::Item)
            .map(|kind| &content.catalog[kind].name)
            .collect();
        for (index, gift) in setup
            .gifts
            .iter()
            .enumerate()
            .filter(|(_, gift)| content.item(gift).is_none())
        {
            faults.push(self.fault(Header::Give, index, did_you_mean("item", gift, &items)));
        }
        if faults.is_empty() {
            Ok(())
        } else {
            Err(Faults(faults))
        }
    }
}
