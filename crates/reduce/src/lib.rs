//! Shrinks a module while a test holds for it. Calls of the test are the cost, so each one cuts as much as it can.
//!
//! A [`Step`] is one kind of cut. It offers each place where it could cut to [`Choices`], and a [`Reduction`] searches
//! for the largest set of them that the test allows. There are steps for the IR and for raw SPIR-V.

mod flow;
pub mod ir;
mod roots;
mod search;
pub mod words;

pub use search::{Judge, Progress, Reduction};

/// A module in a form that steps can cut.
pub trait Subject: Clone {
    /// Clears away what a step left dangling, and says whether the result is valid.
    fn settle(&mut self) -> bool;
}

pub struct Step<S> {
    /// What it removes or simplifies, for the user.
    pub name: &'static str,
    /// Makes the same offers in the same order, whichever of them are taken.
    pub cut: fn(&mut S, &mut Choices),
}

/// Answers a step's offers.
pub struct Choices<'a> {
    taken: &'a [bool],
    offers: usize,
}

impl Choices<'_> {
    /// Whether to make the next cut.
    fn take(&mut self) -> bool {
        self.offers += 1;
        self.taken.get(self.offers - 1) == Some(&true)
    }
}
