//! Tests that run the real binary, or read the source. They share one executable, to link once.

mod balance;
mod commands;
mod disks;
mod engine;
mod layers;
mod modding;
mod modes;
mod pictures;
mod pty;
mod reference;
mod released;
mod saves;
mod screens;
mod scripts;
mod server;
mod ssh;
mod ssh_client;
mod terminals;
mod viewer;

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_wickdeep");

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A folder to run commands in. Its `data` is their data folder.
struct Sandbox(TempDir);

struct Ran {
    status: i32,
    out: String,
    errors: String,
}

impl Sandbox {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(args)
            .current_dir(self.0.path())
            .env("WICKDEEP_DATA", self.path("data"));
        command
    }

    fn run(&self, args: &[&str]) -> Ran {
        let output = self.command(args).output().unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran {
            status: output.status.code().unwrap(),
            out,
            errors,
        }
    }

    /// What a command that must succeed prints.
    #[track_caller]
    fn out(&self, args: &[&str]) -> String {
        let ran = self.run(args);
        assert_eq!(ran.status, 0, "{args:?}: {}", ran.errors);
        ran.out
    }

    #[track_caller]
    fn json(&self, args: &[&str]) -> serde_json::Value {
        serde_json::from_str(&self.out(args)).unwrap()
    }

    /// What a command that must end with `status` complains of.
    #[track_caller]
    fn fails(&self, status: i32, args: &[&str]) -> String {
        let ran = self.run(args);
        assert_eq!(ran.status, status, "{args:?}: {}", ran.errors);
        ran.errors
    }
}

fn emulator(rows: u16, columns: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}
