//! Command lines as LLVM's tools read them: one dash or two, and a value after `=` or a space.

use crate::{Failure, files};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// The flags that a tool takes.
pub struct Syntax {
    pub tool: &'static str,
    /// Arguments for the help to show.
    pub example: &'static str,
    pub switches: &'static [&'static str],
    pub valued: &'static [&'static str],
    /// Taken, with any value after `=`, but of no effect on what a kernel computes.
    pub ignored: &'static [&'static str],
}

pub struct Flags {
    input: Option<PathBuf>,
    given: Vec<(&'static str, OsString)>,
}

impl Syntax {
    /// `None` once `--help` or `--version` has been answered.
    pub fn parse(&self, args: &[OsString]) -> Result<Option<Flags>, Failure> {
        let (mut flags, mut args) = (Flags { input: None, given: Vec::new() }, args.iter());
        while let Some(arg) = args.next() {
            let text = arg.to_string_lossy();
            let flag = text.strip_prefix("--").or(text.strip_prefix('-')).filter(|_| text != "-");
            let Some(flag) = flag else {
                match flags.input.replace(arg.into()) {
                    None => continue,
                    Some(first) => {
                        return Err(Failure::Usage(format!(
                            "`{}` and `{}` are both inputs; give one",
                            first.display(),
                            arg.display()
                        )));
                    }
                }
            };
            let (name, value) = flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
            let among = |names: &[&'static str]| names.iter().copied().find(|&known| known == name);
            match (among(self.switches), among(self.valued), value) {
                _ if matches!(name, "h" | "help" | "version") => {
                    return files::print(self.help().as_bytes()).map(|()| None);
                }
                (Some(name), _, None | Some("true" | "1")) => flags.given.push((name, OsString::new())),
                (Some(name), _, Some("false" | "0")) => flags.given.retain(|(given, _)| *given != name),
                (_, Some(name), _) => {
                    let joined = arg.as_bytes().splitn(2, |&byte| byte == b'=').nth(1);
                    let value = joined.map(|value| OsStr::from_bytes(value).into()).or_else(|| args.next().cloned());
                    flags.given.push((name, value.ok_or_else(|| Failure::Usage(format!("`--{name}` needs a value")))?));
                }
                _ if among(self.ignored).is_some() => {}
                _ => {
                    return Err(Failure::Usage(format!(
                        "planish's {} does not take `{}`\n{}",
                        self.tool,
                        arg.display(),
                        self.help()
                    )));
                }
            }
        }
        Ok(Some(flags))
    }

    fn help(&self) -> String {
        let list =
            |names: &[&str], suffix: &str| names.iter().map(|name| format!(" --{name}{suffix}")).collect::<String>();
        let (tool, example, version) = (self.tool, self.example, env!("CARGO_PKG_VERSION"));
        let (flags, ignored) = (list(self.switches, "") + &list(self.valued, "=…"), list(self.ignored, ""));
        format!(
            "planish {version}, as {tool}\nUsage: {tool} [FLAGS] [IN]\nFlags:{flags}\nTaken without effect:{ignored}\n\
             Example: planish {tool} {example}\n"
        )
    }
}

impl Flags {
    pub fn has(&self, name: &str) -> bool {
        self.all(name).next().is_some()
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = String> {
        self.given
            .iter()
            .filter(move |(given, _)| *given == name)
            .map(|(_, value)| value.to_string_lossy().into_owned())
    }

    pub fn last(&self, name: &str) -> Option<String> {
        self.all(name).last()
    }

    pub fn input(&self) -> &Path {
        self.input.as_deref().unwrap_or(Path::new("-"))
    }

    /// `-o`; else standard output for standard input, or what `beside` makes of the input's name.
    pub fn output(&self, beside: impl FnOnce(&Path) -> PathBuf) -> Result<PathBuf, Failure> {
        match self.given.iter().rfind(|(name, _)| *name == "o") {
            Some((_, path)) => Ok(path.into()),
            None if files::is_standard(self.input()) => Ok("-".into()),
            None => {
                let output = beside(self.input());
                files::spare([self.input()], &output).map(|()| output)
            }
        }
    }

    /// Passes each value of a flag on to one of planish's own options.
    pub fn forward(&self, flag: &str, options: &mut planish::Options, option: &str) -> Result<(), Failure> {
        self.all(flag).try_for_each(|value| options.set(option, &value).map_err(Failure::Usage))
    }
}
