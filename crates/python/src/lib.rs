//! `planish._native`: plain values in and out. python/planish gives them types and defaults.

use planish::launch::{Argument, Buffer, Element, Launch, Range};
use planish::{Device, Format, Input, Launches, Location, Options, Position, RunOptions};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use std::ffi::OsString;
use std::path::PathBuf;

pyo3::import_exception!(planish._errors, Error);

/// The file, line, word and function.
type Place = (String, Option<u32>, Option<u32>, Option<String>);

fn place(Location { file, position, function }: Location) -> Place {
    match position {
        Some(Position::Line(line)) => (file, Some(line), None, function),
        Some(Position::Word(word)) => (file, None, Some(word), function),
        None => (file, None, None, function),
    }
}

fn raise(error: planish::Error) -> PyErr {
    let (text, kind) = (error.to_string(), format!("{:?}", error.kind));
    let (file, line, word, function) = place(*error.location);
    Error::new_err((text, kind, file, line, word, function))
}

fn with_options(mut options: Options, named: Vec<(String, String)>) -> PyResult<Options> {
    named.iter().try_for_each(|(name, value)| options.set(name, value)).map_err(PyValueError::new_err)?;
    Ok(options)
}

#[derive(FromPyObject)]
enum Given<'py> {
    Local(u64),
    Buffer(Bound<'py, PyBytes>),
    Value(Bound<'py, PyBytes>, Vec<(usize, Bound<'py, PyBytes>)>),
}

impl Given<'_> {
    fn into_argument(self) -> Argument {
        let buffer = |bytes: Bound<PyBytes>| Buffer {
            element: Element::U8,
            bytes: bytes.as_bytes().to_vec(),
            expect: None,
            ulp: 0,
        };
        match self {
            Given::Local(size) => Argument::Local(size),
            Given::Buffer(bytes) => Argument::Buffer(buffer(bytes)),
            Given::Value(bytes, pointers) => {
                let pointers = pointers.into_iter().map(|(offset, bytes)| (offset, buffer(bytes))).collect();
                Argument::Value { bytes: bytes.as_bytes().to_vec(), pointers }
            }
        }
    }
}

/// The kernel, then the global sizes, local sizes and offsets, then the arguments.
type GivenLaunch<'py> = (String, Vec<u64>, Option<Vec<u64>>, Option<Vec<u64>>, Vec<Given<'py>>);

#[pymodule]
mod _native {
    use super::*;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn translate(
        py: Python,
        name: &str,
        module: &[u8],
        format: &str,
        options: Vec<(String, String)>,
    ) -> PyResult<Vec<u8>> {
        let format: Format = format.parse().map_err(|unknown| PyValueError::new_err(format!("{unknown}")))?;
        let options = with_options(Options::new(format), options)?;
        py.detach(|| planish::translate(Input::new(name, module), &options)).map_err(raise)
    }

    /// Each finding's place, construct, pass and obstacle.
    #[pyfunction]
    #[expect(clippy::type_complexity, reason = "Python unpacks it at once")]
    fn check(
        py: Python,
        name: &str,
        module: &[u8],
        options: Vec<(String, String)>,
    ) -> PyResult<Vec<(Place, String, &'static str, Option<String>)>> {
        let options = with_options(Options::new(Format::Llvm), options)?;
        let findings = py
            .detach(|| planish::check(Input::new(name, module), options.target.as_ref(), &options.passes))
            .map_err(raise)?;
        Ok(findings
            .into_iter()
            .map(|finding| (place(finding.location), finding.construct, finding.pass.name(), finding.obstacle))
            .collect())
    }

    /// Each buffer's final bytes, and what the kernel printed.
    #[pyfunction]
    fn run(
        py: Python,
        name: &str,
        module: &[u8],
        launch: GivenLaunch,
        device: Option<&str>,
        step_limit: Option<u64>,
        options: Vec<(String, String)>,
    ) -> PyResult<(Vec<Vec<u8>>, Vec<u8>)> {
        let (kernel, global, local, offset, args) = launch;
        let range = Range::new(&global, local.as_deref(), offset.as_deref())
            .map_err(|error| PyValueError::new_err(error.to_string()))?;
        let args = args.into_iter().map(Given::into_argument).collect();
        let launch = Launch { name: kernel.clone(), kernel, range, args, place: Default::default() };
        let (input, launches) = (Input::new(name, module), Launches { file: name.to_owned(), all: vec![launch] });
        let no_device = |refusal: String| Error::new_err((refusal, "Driver", name.to_owned()));
        let device =
            device.map(|name| py.detach(|| Device::find(name))).transpose().map_err(|refusal| no_device(refusal.0))?;
        let options = with_options(device.as_ref().map_or(Options::new(Format::Llvm), Options::for_device), options)?;
        let outcomes = py.detach(|| {
            let mut running = RunOptions::default();
            running.step_limit = step_limit.unwrap_or(running.step_limit);
            match &device {
                Some(device) => planish::run_on_device(input, &options, &launches, device),
                None => planish::run(input, &options.specializations, &launches, &running),
            }
        });
        let outcome = outcomes.map_err(raise)?.remove(0);
        Ok((outcome.buffers, outcome.printed))
    }

    #[pyfunction]
    fn main(py: Python, args: Vec<OsString>, own_path: PathBuf) -> u8 {
        py.detach(|| planish_cli::main(args, || Ok(own_path.clone())))
    }
}
