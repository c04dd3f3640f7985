//! The channel is the standard input and output that the process began with. The solution's prints go to standard error.

use std::fs::File;
use std::io::{BufRead, BufReader, Write as _};
use std::process::{exit, Command, Stdio};
use std::sync::atomic::{AtomicPtr, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard};

use crate::{Input, Output, Read, Shape, Write};

const GREETING: &str = "{\"ready\":true}";

struct Channel {
    requests: BufReader<File>,
    answers: File,
}

static CHANNEL: AtomicPtr<Mutex<Channel>> = AtomicPtr::new(std::ptr::null_mut());

#[cfg(unix)]
fn take_streams() -> [File; 2] {
    use std::os::unix::io::{AsRawFd, FromRawFd};
    extern "C" {
        fn dup2(from: i32, to: i32) -> i32;
    }
    let nothing = File::open("/dev/null").unwrap();
    [(0, nothing.as_raw_fd()), (1, 2)].map(|(stream, other)| unsafe {
        let taken = std::mem::ManuallyDrop::new(File::from_raw_fd(stream)).try_clone().unwrap();
        dup2(other, stream);
        taken
    })
}

#[cfg(windows)]
fn take_streams() -> [File; 2] {
    use std::os::windows::io::{FromRawHandle, IntoRawHandle, RawHandle};
    extern "system" {
        fn GetStdHandle(stream: i32) -> RawHandle;
        fn SetStdHandle(stream: i32, handle: RawHandle) -> i32;
    }
    let (input, output, errors) = (-10, -11, -12);
    unsafe {
        [(input, File::open("NUL").unwrap().into_raw_handle()), (output, GetStdHandle(errors))].map(
            |(stream, other)| {
                let taken = File::from_raw_handle(GetStdHandle(stream));
                SetStdHandle(stream, other);
                taken
            },
        )
    }
}

pub(crate) fn open() {
    let [requests, answers] = take_streams();
    let channel = Channel { requests: BufReader::with_capacity(1 << 16, requests), answers };
    CHANNEL.store(Box::leak(Box::new(Mutex::new(channel))), SeqCst);
    send(GREETING.to_string());
}

fn channel() -> MutexGuard<'static, Channel> {
    unsafe { &*CHANNEL.load(SeqCst) }.lock().unwrap()
}

fn line_from(source: &mut dyn BufRead) -> Option<String> {
    let mut line = String::new();
    source.read_line(&mut line).ok()?;
    (line.pop()? == '\n').then(|| line)
}

pub(crate) fn receive() -> String {
    line_from(&mut channel().requests).unwrap_or_else(|| exit(0))
}

pub(crate) fn send(line: String) {
    let _ = std::io::stdout().flush();
    channel().answers.write_all((line + "\n").as_bytes()).unwrap_or_else(|_| exit(0))
}

/// Has the judge answer a solution's call.
pub fn ask<T: Read>(name: &str, arguments: &[&dyn Write]) -> T {
    let mut out = Output::new("{\"call\":[");
    out.string(name);
    for argument in arguments {
        argument.write(&Shape::plain(), out.put(","));
    }
    send(out.text + "]}");
    T::read(&mut Input::new(receive(), 0))
}

/// Has a new copy of this program answer the request. If that dies, so does this one, and the judge reads why from
/// their standard error.
pub(crate) fn delegate(request: String) {
    let mut command = Command::new(std::env::args_os().next().unwrap());
    let mut child = command.env_remove("KATA_RESPAWN").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut to_child, mut from_child) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let mut reply = request;
    loop {
        let _ = to_child.write_all((reply + "\n").as_bytes());
        let line = std::iter::from_fn(|| line_from(&mut from_child)).find(|line| line != GREETING);
        let line = line.unwrap_or_else(|| exit(child.wait().ok().and_then(|status| status.code()).unwrap_or(1)));
        if !line.starts_with("{\"call\":") {
            // Before the answer, so that none of its time is charged to the next case.
            let _ = (child.kill(), child.wait());
            return send(line);
        }
        send(line);
        reply = receive();
    }
}
