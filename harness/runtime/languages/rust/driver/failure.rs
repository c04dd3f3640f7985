use std::cell::Cell;
use std::panic::{catch_unwind, resume_unwind, set_hook, take_hook, AssertUnwindSafe};

use crate::Output;

/// A failed case as the judge is told of it.
pub(crate) struct Failure {
    kind: &'static str,
    message: String,
    line: u32,
    /// The called function panicked, or returned an `Err`.
    thrown: bool,
}

thread_local!(static LAST_LINE: Cell<u32> = Cell::new(0));

/// Ends the case for a reason that is not a panic of the solution's.
pub(crate) fn refuse(kind: &'static str, message: String) -> ! {
    resume_unwind(Box::new(Failure { kind, message, line: 0, thrown: false }))
}

pub(crate) fn throw(message: String) -> ! {
    resume_unwind(Box::new(Failure { kind: "runtime", message, line: 0, thrown: true }))
}

/// A panic on this thread is reported in the answer, so it is not printed as well.
pub(crate) fn note_panics() {
    let (own, usual) = (std::thread::current().id(), take_hook());
    set_hook(Box::new(move |panic| {
        let place = panic.location().filter(|place| place.file().ends_with("kata-solution.rs"));
        LAST_LINE.with(|line| line.set(place.map_or(0, |place| place.line())));
        if std::thread::current().id() != own {
            usual(panic);
        }
    }));
}

pub(crate) fn attempt(work: &mut dyn FnMut()) -> Option<Failure> {
    let cause = catch_unwind(AssertUnwindSafe(work)).err()?;
    Some(cause.downcast().map(|ours| *ours).unwrap_or_else(|cause| {
        let text = cause.downcast_ref::<String>().map(String::as_str).or_else(|| cause.downcast_ref::<&str>().copied());
        let message = format!("panic: {}", text.unwrap_or("with no message"));
        Failure { kind: "runtime", message, line: LAST_LINE.with(Cell::get), thrown: true }
    }))
}

impl Failure {
    pub(crate) fn answer(&self) -> Output {
        let mut out = Output::new("{\"error\":{\"kind\":");
        out.string(self.kind).put(",\"message\":").string(&self.message);
        out.put(",\"line\":").show(&self.line).put(",\"thrown\":").show(&self.thrown).put("}");
        out
    }
}
