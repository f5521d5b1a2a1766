//! Why a command failed, and how that is shown.

use crate::Status;
use crate::files::File;
use annotate_snippets::{AnnotationKind, Group, Level, Message, Origin, Renderer, Snippet, Title};
use planish::Position;
use std::io::Write;

pub enum Failure {
    /// The command line is wrong.
    Usage(String),
    /// A file or a process could not be used.
    System(String),
    /// An input is at fault. The text is the line that the error points to.
    Input(planish::Error, Option<String>),
}

impl Failure {
    /// An error about one of `files`.
    pub fn in_files(error: planish::Error, files: &[&File]) -> Failure {
        const LONGEST_QUOTE: usize = 2000;
        let file = files.iter().find(|file| file.name == error.location.file);
        let line = match (file, error.location.position) {
            (Some(file), Some(Position::Line(line))) => file.bytes.split(|&byte| byte == b'\n').nth(line as usize - 1),
            _ => None,
        };
        let text = line.and_then(|line| str::from_utf8(line).ok()).filter(|text| text.len() <= LONGEST_QUOTE);
        Failure::Input(error, text.map(|text| text.trim_end().to_owned()))
    }

    pub fn report(self) -> Status {
        let report = match &self {
            Failure::Usage(message) | Failure::System(message) => titled(message),
            Failure::Input(error, line) => describe(error, line.as_deref()),
        };
        // With standard error gone, the exit status is all that is left to say it.
        let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[report]));
        if matches!(self, Failure::Usage(_)) { Status::MISUSED } else { Status::FAILED }
    }
}

fn describe<'a>(error: &'a planish::Error, quote: Option<&'a str>) -> Group<'a> {
    let location = &*error.location;
    let (title, details) = split_title(&error.message);
    let group = Group::with_title(title);
    let group = match (location.position, quote.filter(|quote| !quote.is_empty())) {
        (Some(Position::Line(line)), Some(quote)) => {
            let whole = AnnotationKind::Primary.span(quote.len() - quote.trim_start().len()..quote.len());
            let label = location.function.as_ref().map(|function| format!("in `{function}`"));
            group.element(
                Snippet::source(quote).line_start(line as usize).path(&location.file).annotation(whole.label(label)),
            )
        }
        _ => group.element(Origin::path(location.to_string())),
    };
    group.elements(details).elements(error.help.iter().map(|help| Level::HELP.message(help)))
}

fn titled(message: &str) -> Group<'_> {
    let (title, details) = split_title(message);
    Group::with_title(title).elements(details)
}

/// A driver's log, or a list of devices, follows on lines of its own, which a title cannot hold.
fn split_title(message: &str) -> (Title<'_>, Option<Message<'_>>) {
    let (title, details) = message.split_once('\n').unwrap_or((message, ""));
    (Level::ERROR.primary_title(title), (!details.is_empty()).then(|| Level::NOTE.no_name().message(details)))
}
