//! OpenCL.std's functions on values, with those that look across lanes.

use super::{Evaluation, Float, float, integer, math};
use crate::value::{Arg, Lane, Number, Scalar, Word};
use planish_ir::*;
use smallvec::SmallVec;

type Floats = SmallVec<f64, 4>;

impl Evaluation<'_> {
    pub(super) fn opencl(&self, op: Std, out: &mut Vec<Word>) {
        use Std::*;
        match op {
            Shuffle | Shuffle2 => {
                let (mask, sources) = self.args.split_last().expect("a shuffle has a mask");
                let count = (sources[0].lane_count() * sources.len()) as u64;
                self.shuffle(mask.lanes().map(|lane| lane.is_defined().then(|| (lane.low() % count) as usize)), out);
            }
            Select => self.lanewise(out, |lanes| {
                let (choice, is_vector) = (lanes[2], self.args[2].lane_count() > 1);
                let second = if is_vector { choice.index() < 0 } else { choice.count() != 0 };
                lanes[usize::from(second)].number(false).poisoned_if(!choice.is_defined())
            }),
            Bitselect => self.lanewise(out, |lanes| {
                let mask = lanes[2].bits(false);
                let chosen = integer::permute(lanes, |bits| bits(0) & !&mask | bits(1) & &mask);
                Number { undefined: chosen.undefined | lanes[2].undefined(false), ..chosen }
            }),
            Nan => {
                let quiet = Float::of(self.result()).quiet_nan();
                self.lanewise(out, |lanes| Number::strict(lanes, quiet));
            }
            Cross | Length | FastLength | Distance | FastDistance | Normalize | FastNormalize => {
                self.geometric(op, out)
            }
            _ if self.args[0].scalar.float.is_none() => self.lanewise(out, |lanes| integer::opencl(op, lanes)),
            _ => {
                self.lanewise(out, |lanes| math::first_result(op, lanes));
                match op.operand_classes().last() {
                    Some(Class::SubjectPointer) => self.lanewise(out, |lanes| math::second_result(op, lanes)),
                    Some(Class::Int32Pointer) => {
                        self.lanewise_as(Scalar::int(32), out, |lanes| math::second_result(op, lanes));
                    }
                    _ => {}
                }
            }
        }
    }

    pub(super) fn dot(&self, out: &mut Vec<Word>) {
        let format = Float::of(self.result());
        let products = self.args[0].lanes().zip(self.args[1].lanes()).map(|(a, b)| format.round(a.float() * b.float()));
        self.push_floats(products.reduce(|sum, product| format.round(sum + product)), usize::MAX, out);
    }

    fn geometric(&self, op: Std, out: &mut Vec<Word>) {
        let floats = |arg: Arg| arg.lanes().map(|lane| lane.float()).collect::<Floats>();
        let (a, b) = (floats(self.args[0]), floats(self.args[self.args.len() - 1]));
        match op {
            Std::Cross => {
                let lane = |i: usize, j: usize| a[i] * b[j] - a[j] * b[i];
                self.push_floats([lane(1, 2), lane(2, 0), lane(0, 1), 0.0].into_iter().take(a.len()), 3, out);
            }
            Std::Length | Std::FastLength => self.push_floats([length(a)], usize::MAX, out),
            Std::Distance | Std::FastDistance => {
                self.push_floats([length(a.iter().zip(&b).map(|(a, b)| a - b))], usize::MAX, out);
            }
            _ => self.push_floats(normalize(a), usize::MAX, out),
        }
    }

    /// Appends results that depend on the first `used` lanes of every operand.
    fn push_floats(&self, numbers: impl IntoIterator<Item = f64>, used: usize, out: &mut Vec<Word>) {
        let lanes: SmallVec<Lane, 8> = self.args.iter().flat_map(|arg| arg.lanes().take(used)).collect();
        numbers.into_iter().for_each(|number| self.result().push(&float::result(&lanes, number), out));
    }
}

fn length(lanes: impl IntoIterator<Item = f64>) -> f64 {
    lanes
        .into_iter()
        .fold(0.0, |length, lane| if (length + lane.abs()).is_nan() { f64::NAN } else { libm::hypot(length, lane) })
}

fn normalize(mut lanes: Floats) -> Floats {
    // Dividing by the greatest lane first keeps the length finite, and turns infinities into ones.
    let greatest = lanes.iter().fold(0.0, |greatest, lane| float::extreme(true, true, greatest, lane.abs()));
    if greatest != 0.0 {
        lanes.iter_mut().for_each(|lane| *lane = if lane.abs() == greatest { lane.signum() } else { *lane / greatest });
        let length = length(lanes.iter().copied());
        lanes.iter_mut().for_each(|lane| *lane /= length);
    }
    lanes
}
