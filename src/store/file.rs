//! The database as files in a folder: opening them safely, noticing when they are swapped, and
//! leaving one whole file behind.
//!
//! `SQLite` applies whatever write-ahead log lies beside a database, even one that a killed process
//! left and that a restored copy knows nothing of. So the first writer raises the schema counter in
//! the file's header, and notes its value in a marker beside the log. Every earlier copy has a lower
//! one, and a backup is not in WAL mode at all. Either shows that the log belongs to another file.

use std::cell::Cell;
use std::fmt::Write;
use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{FileExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

const DATABASE: &str = "wickdeep.db";
const LOG: &str = "wickdeep.db-wal";
const LOG_INDEX: &str = "wickdeep.db-shm";
const MARKER: &str = "wickdeep.db-mark";
/// A log that belongs to another file is kept under this name, in case that file still exists.
const STALE_LOG: &str = "wickdeep.db-wal.stale";
/// Only the owner may read a store: on a server it holds the seeds of ranked runs.
const PRIVATE: u32 = 0o600;

/// What has become of the database since it was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileState {
    InPlace,
    /// Nothing has its name any more. It can still be read through the open connection.
    Deleted,
    /// Its log has been deleted, and the latest commits with it. They can still be read through
    /// the open connection.
    LogDeleted,
    /// Another file has its name. It can still be read through the open connection.
    Replaced,
    /// Another database was copied into it, so what it held is gone.
    Overwritten,
}

/// The two fields of `SQLite`'s file header that tie a database to its log.
#[derive(Clone, Copy, Default)]
struct Header {
    uses_log: bool,
    schema_counter: u32,
}

/// Closing any handle on a file drops all of a process's POSIX locks on it. So a process has one of
/// these for a database, and closes it after its connections.
pub(super) struct DatabaseFile {
    folder: PathBuf,
    handle: File,
    /// The device and inode.
    identity: (u64, u64),
    /// The header as this process last knew it to be its own.
    header: Cell<Header>,
    /// The device and inode of the log, once this process has written to it.
    log: Cell<Option<(u64, u64)>>,
}

pub(super) fn path(folder: &Path) -> PathBuf {
    folder.join(DATABASE)
}

pub(super) fn log_length(folder: &Path) -> u64 {
    fs::metadata(folder.join(LOG)).map_or(0, |log| log.len())
}

impl DatabaseFile {
    /// Makes the folder and the file if need be.
    pub fn open(folder: &Path) -> io::Result<Self> {
        if !path(folder).exists() {
            fs::create_dir_all(folder)?;
            File::options()
                .append(true)
                .create(true)
                .mode(PRIVATE)
                .open(path(folder))?;
        }
        let handle = File::open(path(folder))?;
        let metadata = handle.metadata()?;
        let file = Self {
            folder: folder.into(),
            handle,
            identity: (metadata.dev(), metadata.ino()),
            header: Cell::default(),
            log: Cell::default(),
        };
        file.note_header();
        Ok(file)
    }

    /// A file that is too short to have one has the default.
    fn read_header(&self) -> Header {
        let mut bytes = [0; 44];
        match self.handle.read_exact_at(&mut bytes, 0) {
            Ok(()) => Header {
                uses_log: bytes[18] == 2,
                schema_counter: u32::from_be_bytes([bytes[40], bytes[41], bytes[42], bytes[43]]),
            },
            Err(_) => Header::default(),
        }
    }

    pub fn note_header(&self) {
        self.header.set(self.read_header());
    }

    pub fn state(&self) -> FileState {
        match fs::metadata(path(&self.folder)) {
            Ok(found) if (found.dev(), found.ino()) != self.identity => FileState::Replaced,
            Err(_)
                if !path(&self.folder)
                    .try_exists()
                    .is_ok_and(|is_there| is_there) =>
            {
                FileState::Deleted
            }
            _ => {
                let (then, now) = (self.header.get(), self.read_header());
                if then.uses_log && (!now.uses_log || now.schema_counter < then.schema_counter) {
                    FileState::Overwritten
                } else if self.log.get().is_some() && !self.has_own_log() {
                    FileState::LogDeleted
                } else {
                    FileState::InPlace
                }
            }
        }
    }

    fn log_identity(&self) -> Option<(u64, u64)> {
        let log = fs::metadata(self.folder.join(LOG)).ok()?;
        Some((log.dev(), log.ino()))
    }

    /// Notes which file the log is, unless that is known.
    pub fn note_log(&self) {
        self.log.set(self.log.get().or_else(|| self.log_identity()));
    }

    fn has_own_log(&self) -> bool {
        self.log.get().is_some() && self.log.get() == self.log_identity()
    }

    fn marker(&self) -> Option<u32> {
        let text = fs::read_to_string(self.folder.join(MARKER)).ok()?;
        text.trim().parse().ok()
    }

    pub fn is_marked(&self) -> bool {
        self.marker().is_some()
    }

    /// Notes that the log belongs to the file as it now is, and to no earlier copy.
    pub fn mark(&self) -> io::Result<()> {
        self.note_header();
        let counter = self.header.get().schema_counter;
        fs::write(self.folder.join(MARKER), format!("{counter}\n"))
    }

    /// Moves a log that belongs to another file out of `SQLite`'s way.
    pub fn set_aside_stale_log(&self) -> io::Result<()> {
        if !self.has_stale_log() {
            return Ok(());
        }
        // Two processes that start together take turns, or one could move the other's new log.
        let folder = File::open(&self.folder)?;
        let _ = folder.lock();
        if self.has_stale_log() {
            self.set_aside_log()?;
        }
        Ok(())
    }

    fn set_aside_log(&self) -> io::Result<()> {
        fs::rename(self.folder.join(LOG), self.folder.join(STALE_LOG))?;
        remove_log_index(&self.folder);
        Ok(())
    }

    fn has_stale_log(&self) -> bool {
        // The log is looked at first: a writer makes it only after the header says that it may.
        log_length(&self.folder) > 0 && {
            let (marker, header) = (self.marker(), self.read_header());
            !header.uses_log || marker.is_some_and(|marker| header.schema_counter < marker)
        }
    }

    /// A marker means nothing once its log is gone.
    pub fn forget_marker_of_no_log(&self) {
        if !self.folder.join(LOG).exists() {
            let _ = fs::remove_file(self.folder.join(MARKER));
        }
    }

    /// Connects without making or locking any file, which is all that a full or read-only disk allows.
    pub fn connect_read_only(&self) -> rusqlite::Result<Connection> {
        let mut address = String::from("file:");
        for byte in path(&self.folder).as_os_str().as_encoded_bytes() {
            let _ = write!(address, "%{byte:02x}");
        }
        let reads_log = log_length(&self.folder) > 0 && !self.has_stale_log();
        address += if reads_log {
            "?vfs=unix-none"
        } else {
            "?immutable=1"
        };
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY
            | OpenFlags::SQLITE_OPEN_URI
            | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let db = Connection::open_with_flags(address, flags)?;
        // This keeps the log's index in memory, and not in a file.
        db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        Ok(db)
    }
}

impl Drop for DatabaseFile {
    fn drop(&mut self) {
        match self.state() {
            FileState::InPlace => self.forget_marker_of_no_log(),
            // Any other program would lay this log over the file that has come.
            FileState::Replaced | FileState::Overwritten if self.has_own_log() => {
                _ = self.set_aside_log();
            }
            _ => {}
        }
    }
}

/// Removes what describes a log that is no longer there.
pub(super) fn remove_log_index(folder: &Path) {
    for name in [LOG_INDEX, MARKER] {
        let _ = fs::remove_file(folder.join(name));
    }
}

/// Takes away everyone else's right to read the store's files.
pub(super) fn make_private(folder: &Path) -> io::Result<()> {
    for name in [DATABASE, LOG, LOG_INDEX, STALE_LOG] {
        let path = folder.join(name);
        if fs::metadata(&path).is_ok_and(|file| file.mode() & 0o077 != 0) {
            fs::set_permissions(path, Permissions::from_mode(PRIVATE))?;
        }
    }
    Ok(())
}
