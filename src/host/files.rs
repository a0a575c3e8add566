//! Reads the files that people write.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::game::{Content, Fault, Faults, Source};

/// Limits on a folder of content.
const MOST_FILES: usize = 2_000;
const MOST_NESTING: usize = 8;
const MOST_LEVELS: usize = 100;
const MOST_BYTES: usize = 32 << 20;

/// A file's bytes, but only one more than `limit`: enough to see that it is too long.
///
/// # Errors
/// If it cannot be read.
pub fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// # Errors
/// If it cannot be read, is too long or is not UTF-8.
pub fn read_text(path: &Path) -> Result<String, Fault> {
    let origin = path.display().to_string();
    Source::decode(
        &origin,
        &read_limited(path, Source::MOST_BYTES).map_err(|error| Fault::of_file(&origin, error))?,
    )
}

/// Writes a command's output, in place of any file that is there but for a store. The file gets its
/// name only when it is whole, so a failure leaves what was there before.
///
/// # Errors
/// If it cannot be written.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    const STORE: &[u8] = b"SQLite format 3";
    if path.is_file() && read_limited(path, STORE.len()).is_ok_and(|start| start.starts_with(STORE))
    {
        return Err(io::Error::other(
            "it is a database, and will not be written over",
        ));
    }
    let existing = path.symlink_metadata().ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        // A link, a pipe or a device such as /dev/stdout must stay what it is.
        return fill(&mut File::create(path)?);
    }
    let path = std::path::absolute(path)?;
    let create = |partial: &Path| File::create_new(partial);
    let mut partial = tempfile::Builder::new()
        .prefix(".partial-")
        .make_in(path.parent().unwrap_or(&path), create)?;
    if let Some(existing) = existing {
        partial.as_file().set_permissions(existing.permissions())?;
    }
    fill(partial.as_file_mut())?;
    partial
        .persist(&path)
        .map(drop)
        .map_err(|failure| failure.error)
}

/// # Errors
/// As [`write_with`].
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with(path, |file| file.write_all(bytes))
}

/// The TOML files in a folder and those within it, but for hidden ones and editors' own.
///
/// # Errors
/// Each one that cannot be read, or the limit that was passed.
pub fn read_folder(folder: &Path) -> Result<Vec<Source>, Faults> {
    let of_folder =
        |message: String| Faults::from(Fault::of_file(&folder.display().to_string(), message));
    if !folder.is_dir() {
        return Err(of_folder("there is no such folder".into()));
    }
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0
            || !entry
                .file_name()
                .to_string_lossy()
                .starts_with(['.', '#', '~'])
    };
    let (mut sources, mut faults, mut bytes) = (Vec::new(), Vec::new(), 0);
    let home = folder
        .canonicalize()
        .map_err(|error| of_folder(error.to_string()))?;
    for (count, entry) in WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
        .enumerate()
    {
        let entry = entry.map_err(|error| of_folder(error.to_string()))?;
        stays_within(entry.path(), &home)?;
        if count > MOST_FILES || entry.depth() > MOST_NESTING || bytes > MOST_BYTES {
            return Err(of_folder(format!(
                "content has at most {MOST_FILES} files, {MOST_NESTING} folders deep, and {} MiB in all",
                MOST_BYTES >> 20
            )));
        }
        let path = entry.path();
        if entry.file_type().is_file()
            && path
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        {
            match read_text(path) {
                Ok(text) => {
                    bytes += text.len();
                    sources.push(Source::new(
                        &path.display().to_string(),
                        &within(path, folder, &home),
                        text,
                    ));
                }
                Err(fault) => faults.push(fault),
            }
        }
    }
    if faults.is_empty() {
        Ok(sources)
    } else {
        Err(Faults(faults))
    }
}

/// A file's path in its folder, which says what section it is. A folder that is itself named for
/// a section holds that one.
fn within(path: &Path, folder: &Path, home: &Path) -> PathBuf {
    path.strip_prefix(folder)
        .unwrap_or(path)
        .iter()
        .chain(home.file_name())
        .collect()
}

/// Refuses a link that leads out of `home`.
fn stays_within(path: &Path, home: &Path) -> Result<(), Fault> {
    if path
        .canonicalize()
        .is_ok_and(|real| !real.starts_with(home))
    {
        return Err(Fault::of_file(
            &path.display().to_string(),
            "it is a link to somewhere outside its folder",
        ));
    }
    Ok(())
}

/// A level, and each that follows it. One that names no file beside it ends the list, and loading
/// then says so.
///
/// # Errors
/// If one of them cannot be read.
pub fn read_campaign(first: &Path) -> Result<Vec<Source>, Fault> {
    let (mut levels, mut next) = (Vec::<Source>::new(), Some(first.to_path_buf()));
    let home = std::path::absolute(first)
        .ok()
        .and_then(|path| path.parent()?.canonicalize().ok())
        .unwrap_or_default();
    while let Some(path) = next
        && levels.len() < MOST_LEVELS
    {
        let level = Source::level(&path.display().to_string(), read_text(&path)?);
        let is_named = |entry: &std::fs::DirEntry, name: &str| {
            entry.file_name().eq_ignore_ascii_case(name) && entry.path().is_file()
        };
        let beside = |name: String| {
            Some(
                path.with_file_name(
                    std::fs::read_dir(&home)
                        .ok()?
                        .flatten()
                        .find(|entry| is_named(entry, &name))?
                        .file_name(),
                ),
            )
        };
        next = level.next_level().and_then(beside);
        levels.push(level);
        next.take_if(|next| levels.iter().any(|level| Path::new(&level.origin) == next));
        next.iter().try_for_each(|next| stays_within(next, &home))?;
    }
    Ok(levels)
}

/// The built-in content, with a folder laid over it and a hand-made level to start on.
///
/// # Errors
/// Every fault in them.
pub fn load_content(levels: Option<&Path>, level: Option<&Path>) -> Result<Content, Faults> {
    let mut sources = levels.map(read_folder).transpose()?.unwrap_or_default();
    sources.retain(|source| !source.is_level());
    sources.extend(level.map(read_campaign).transpose()?.into_iter().flatten());
    Content::load(sources)
}

/// What a run remembers of such a path: its last part, which says nothing of this machine.
pub fn short_name(path: Option<&Path>) -> String {
    let full = path
        .and_then(|path| std::path::absolute(path).ok())
        .and_then(|path| {
            if path.file_name().is_some() {
                Some(path)
            } else {
                path.canonicalize().ok()
            }
        });
    full.as_deref()
        .and_then(Path::file_name)
        .map_or_default(|name| name.to_string_lossy().into())
}
