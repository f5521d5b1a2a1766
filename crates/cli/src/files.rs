//! Reads inputs, and writes outputs whole or not at all. `-` is a standard stream.

use crate::Failure;
use planish::Input;
use std::fs;
use std::io::{self, Read, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, atomic::AtomicBool};

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn read(path: &Path) -> Result<File, Failure> {
        Ok(File { name: name_of(path), bytes: read_bounded(path).map_err(|error| unreadable(path, error))? })
    }

    pub fn input(&self) -> Input<'_> {
        Input::new(&self.name, &self.bytes)
    }

    /// Shows an error about this file.
    pub fn blame(&self, error: planish::Error) -> Failure {
        Failure::in_files(error, &[self])
    }
}

/// An input's name, and its bytes as a stream.
pub fn open(path: &Path) -> Result<(String, Box<dyn Read>), Failure> {
    if is_standard(path) {
        return Ok((name_of(path), Box::new(io::stdin())));
    }
    Ok((name_of(path), Box::new(fs::File::open(path).map_err(|error| unreadable(path, error))?)))
}

fn name_of(path: &Path) -> String {
    if is_standard(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

fn unreadable(path: &Path, error: io::Error) -> Failure {
    Failure::System(format!("cannot read {}: {error}", name_of(path)))
}

pub fn is_standard(path: &Path) -> bool {
    path == "-"
}

/// Whether what is written to `path` cannot be taken back. A device or a pipe cannot be renamed over, and a name for
/// one of the process's own streams may lead to a file that the shell holds open.
pub fn is_stream(path: &Path) -> bool {
    is_standard(path)
        || ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|own| path.starts_with(own))
        || fs::metadata(path).is_ok_and(|old| !old.is_file())
}

/// Fails if writing `output` would replace one of `inputs`.
pub fn spare<'p>(inputs: impl IntoIterator<Item = &'p Path>, output: &Path) -> Result<(), Failure> {
    let identity = |path: &Path| fs::metadata(path).ok().map(|file| (file.dev(), file.ino()));
    let Some(replaced) = identity(output).filter(|_| !is_stream(output)) else { return Ok(()) };
    match inputs.into_iter().find(|&input| !is_standard(input) && identity(input) == Some(replaced)) {
        None => Ok(()),
        Some(input) => Err(Failure::System(format!(
            "the output would replace the input, {}; name another file with -o",
            input.display()
        ))),
    }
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
    let mut source = source.take(LIMIT + 1);
    source.read_to_end(&mut bytes)?;
    if source.limit() == 0 { Err(too_large()) } else { Ok(bytes) }
}

/// Past `ulimit -f` a write then fails. The signal would end the process, and leave a draft behind.
pub fn survive_size_limit() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::new(AtomicBool::new(false)));
}

pub fn print(bytes: &[u8]) -> Result<(), Failure> {
    write(Path::new("-"), bytes)
}

pub fn unprintable(error: io::Error) -> Failure {
    Failure::System(format!("cannot write to standard output: {error}"))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write_with(path, |sink| sink.write_all(bytes).map(Ok))
}

/// Writes what `fill` makes, which may fail on its sink or on its own.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<Filled>) -> Filled {
    if is_standard(path) {
        let mut stdout = io::stdout().lock();
        return fill(&mut stdout).and_then(|filled| stdout.flush().map(|()| filled)).map_err(unprintable)?;
    }
    replace(path, fill).map_err(|error| Failure::System(format!("cannot write {}: {error}", path.display())))?
}

type Filled = Result<(), Failure>;

/// Renames a finished file into place, so that a failure leaves the old one as it was.
fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<Filled>) -> io::Result<Filled> {
    if is_stream(path) {
        return fill(&mut fs::OpenOptions::new().append(true).open(path)?);
    }
    let path = behind_links(std::path::absolute(path)?)?;
    let folder = path.parent().unwrap_or(&path);
    let draft = tempfile::Builder::new().prefix(".planish").make_in(folder, |name| fs::File::create_new(name));
    let mut draft =
        draft.map_err(|error| io::Error::other(format!("no file can be made in {}: {error}", folder.display())))?;
    if let Ok(old) = fs::metadata(&path) {
        // A rename would replace even a file that is protected from writing.
        fs::OpenOptions::new().write(true).open(&path)?;
        draft.as_file().set_permissions(old.permissions())?;
    }
    let filled = fill(draft.as_file_mut())?;
    if filled.is_ok() {
        draft.persist(&path)?;
    }
    Ok(filled)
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
