//! Reads inputs, and writes outputs whole or not at all. `-` is a standard stream.

use crate::Failure;
use planish::Input;
use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn read(path: &Path) -> Result<File, Failure> {
        let name = if is_standard(path) { "<stdin>".to_owned() } else { path.display().to_string() };
        match read_bounded(path) {
            Ok(bytes) => Ok(File { name, bytes }),
            Err(error) => Err(Failure::System(format!("cannot read {name}: {error}"))),
        }
    }

    pub fn input(&self) -> Input<'_> {
        Input::new(&self.name, &self.bytes)
    }

    /// Shows an error about this file.
    pub fn blame(&self, error: planish::Error) -> Failure {
        Failure::in_files(error, &[self])
    }
}

pub fn is_standard(path: &Path) -> bool {
    path == "-"
}

fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    const LIMIT: u64 = Input::SIZE_LIMIT as u64;
    let too_large = || io::Error::other(format!("it is larger than the limit of {LIMIT} bytes"));
    let (source, expected): (Box<dyn Read>, u64) = match is_standard(path) {
        true => (Box::new(io::stdin()), 0),
        false => (Box::new(fs::File::open(path)?), fs::metadata(path)?.len()),
    };
    if expected > LIMIT {
        return Err(too_large());
    }
    crate::heap::prepare(expected);
    let mut bytes = Vec::with_capacity(expected as usize);
    let mut source = source.take(LIMIT);
    source.read_to_end(&mut bytes)?;
    if source.limit() == 0 { Err(too_large()) } else { Ok(bytes) }
}

pub fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(bytes).and_then(|()| stdout.flush());
    written.map_err(unprintable)
}

pub fn unprintable(error: io::Error) -> Failure {
    Failure::System(format!("cannot write to standard output: {error}"))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    if is_standard(path) {
        return print(bytes);
    }
    replace(path, bytes).map_err(|error| Failure::System(format!("cannot write {}: {error}", path.display())))
}

/// Renames a finished file into place, so that a failure leaves the old one as it was.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe cannot be renamed over, and `/dev/stdout` may lead to a file that the shell holds open.
    if old.as_ref().is_some_and(|old| !old.is_file()) || path.starts_with("/dev/fd") || path == "/dev/stdout" {
        return fs::OpenOptions::new().append(true).open(path)?.write_all(bytes);
    }
    let path = behind_links(std::path::absolute(path)?)?;
    let folder = path.parent().unwrap_or(&path);
    let draft = tempfile::Builder::new().prefix(".planish").make_in(folder, |name| fs::File::create_new(name));
    let mut draft =
        draft.map_err(|error| io::Error::other(format!("no file can be made in {}: {error}", folder.display())))?;
    if let Some(old) = old {
        // A rename would replace even a file that is protected from writing.
        fs::OpenOptions::new().write(true).open(&path)?;
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.persist(&path)?;
    Ok(())
}

/// The file that `path` leads to, which need not exist.
fn behind_links(mut path: PathBuf) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}
