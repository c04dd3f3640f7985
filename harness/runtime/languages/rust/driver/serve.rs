use std::time::{Duration, Instant};

use crate::channel::{delegate, open, receive, send};
use crate::failure::{attempt, note_panics};
use crate::plan::Plan;
use crate::{Input, Output, Read};

/// One call with its arguments built. It gives its result to the output.
pub type Step = Box<dyn FnOnce(&mut Output)>;

/// Reads the arguments of the routine with this index.
type Prepare<'a> = &'a dyn Fn(usize, &mut Input) -> Step;

/// Holds the object of a class problem, whose type only the compiler need know.
pub struct Slot<T>(*mut Option<T>);

impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Slot<T> {}

impl<T: 'static> Slot<T> {
    pub fn empty() -> Self {
        Slot(Box::into_raw(Box::new(None)))
    }

    pub fn set(self, object: T) {
        unsafe { *self.0 = Some(object) }
    }

    /// Steps run one at a time, and none keeps the reference.
    pub fn get(self) -> &'static mut T {
        unsafe { (*self.0).as_mut().unwrap() }
    }
}

struct Server<'a> {
    plan: &'static Plan,
    prepare: Prepare<'a>,
    tracks_nodes: bool,
    may_throw: String,
}

impl Server<'_> {
    /// Each step with the index of its routine.
    fn read_case(&self, input: &mut Input) -> Vec<(usize, Step)> {
        input.node_count = 0;
        input.given = self.tracks_nodes.then(Vec::new);
        let read_call = |input: &mut Input, index: usize| {
            let step = (self.prepare)(index, input);
            input.more();
            (index, step)
        };
        if !self.plan.is_class {
            return vec![read_call(input, 1)];
        }
        let mut steps = Vec::new();
        while input.more() {
            let name: String = input.next();
            let method = self.plan.routines.iter().rposition(|routine| routine.name == name);
            steps.push(read_call(input, if steps.is_empty() { 0 } else { method.unwrap() }));
        }
        steps
    }

    fn run(&self, input: &mut Input, out: &mut Output) -> Duration {
        let steps = self.read_case(input);
        let given = input.given.iter().flatten().enumerate();
        out.numbers = given.map(|(number, node)| (node.as_ptr() as *const u8 as usize, number)).collect();
        out.began = Instant::now();
        for (at, (index, step)) in steps.into_iter().enumerate() {
            let routine = &self.plan.routines[index];
            out.routine = Some(routine);
            out.put(if !self.plan.is_class {
                ""
            } else if at == 0 {
                "["
            } else {
                ","
            });
            if !self.may_throw.split(',').any(|name| name == routine.name) {
                step(out);
                continue;
            }
            let (mut step, length) = (Some(step), out.text.len());
            if attempt(&mut || step.take().unwrap()(out)).is_some() {
                out.text.truncate(length);
                out.opaque("an exception");
            }
        }
        out.put(if self.plan.is_class { "]" } else { "" }).spent
    }

    fn time(&self, input: &mut Input, calls: usize, out: &mut Output) -> Duration {
        let (start, mut steps) = (input.at, Vec::new());
        for _ in 0..calls {
            if !input.more() {
                input.at = start + 1;
            }
            steps.extend(self.read_case(input).into_iter().map(|(_, step)| step));
        }
        let mut unused = Output::new("");
        out.put("null");
        let began = Instant::now();
        steps.into_iter().for_each(|step| step(&mut unused));
        began.elapsed()
    }

    fn answer(&self, request: String) -> Output {
        let calls = request.strip_prefix("time ").and_then(|rest| rest.split(' ').next()?.parse().ok());
        let start = request.find('[').unwrap();
        let (mut input, mut out) = (Input::new(request, start), Output::new("{\"value\":"));
        let failure = attempt(&mut || {
            let spent = match calls {
                Some(calls) => self.time(&mut input, calls, &mut out),
                None => self.run(&mut input, &mut out),
            };
            out.put(",\"ms\":").show(&(spent.as_secs_f64() * 1000.0));
        });
        failure.map_or(out, |failure| failure.answer())
    }
}

/// 0 where there is no /proc, and the judge's own readings have to do.
fn peak_bytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse().ok());
    kilobytes.unwrap_or(0) * 1024
}

/// Answers requests until the channel closes. `tracks_nodes` is for a problem in which it matters which node is which.
pub fn serve(plan: &str, tracks_nodes: bool, prepare: Prepare) {
    let plan = Box::leak(Box::new(Plan::read(&mut Input::new(plan.to_string(), 0))));
    let may_throw = std::env::var("KATA_MAY_THROW").unwrap_or_default();
    let server = Server { plan, prepare, tracks_nodes, may_throw };
    let respawns = std::env::var_os("KATA_RESPAWN").is_some();
    let mut idle_bytes = Some(peak_bytes());
    note_panics();
    open();
    loop {
        let request = receive();
        if respawns && request.starts_with("run ") {
            delegate(request);
            continue;
        }
        let mut out = server.answer(request);
        if let Some(idle) = idle_bytes.take() {
            out.put(",\"memory\":").show(&peak_bytes().saturating_sub(idle));
        }
        send(out.text + "}");
    }
}
