//! What the desk's server refuses. `tests/browser` uses its pages.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use crate::support::{RIGHT, Room};

pub struct Desk {
    process: Child,
    host: String,
    token: String,
}

impl Desk {
    pub fn start(room: &Room, options: &str) -> Self {
        Self::started_by(room.command(&format!("desk --no-open {options}")))
    }

    pub fn started_by(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let parts: Vec<_> = address.split('/').collect();
        Self { process, host: parts[2].into(), token: parts[3].into() }
    }

    /// The answer to a request, in which `TOKEN` and `HOST` stand for the right ones.
    pub fn ask(&self, request: &str, headers: &str) -> String {
        self.send(request, headers, "")
    }

    pub fn get(&self, path: &str) -> String {
        self.ask(&format!("GET /TOKEN/{path}"), "Host: HOST")
    }

    pub fn post(&self, path: &str, body: &serde_json::Value) -> String {
        let body = body.to_string();
        let headers = format!("Host: HOST\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
        self.send(&format!("POST /TOKEN/{path}"), &headers, &body)
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let text = format!("{request} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n{body}");
        stream.write_all(text.replace("TOKEN", &self.token).replace("HOST", &self.host).as_bytes()).unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        String::from_utf8_lossy(&answer).into_owned()
    }

    pub fn status(&self, request: &str, headers: &str) -> u16 {
        self.ask(request, headers)[9..12].parse().unwrap()
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn it_answers_only_with_the_token_the_host_and_the_origin() {
    let room = Room::new();
    let (desk, other) = (Desk::start(&room, ""), Desk::start(&room, ""));
    assert!(desk.host.starts_with("127.0.0.1:") && desk.token.len() == 32 && desk.token != other.token);
    assert_eq!(desk.status("GET /TOKEN/", "Host: HOST\r\nOrigin: http://HOST"), 200);
    assert_eq!(desk.status("GET /", "Host: HOST"), 403);
    assert_eq!(desk.status(&format!("GET /{}/", other.token), "Host: HOST"), 403);
    assert_eq!(desk.status("GET /TOKEN/", "Host: elsewhere.example"), 403);
    for origin in ["null", "http://elsewhere.example", &format!("http://{}", other.host)] {
        assert_eq!(desk.status("POST /TOKEN/check", &format!("Host: HOST\r\nOrigin: {origin}")), 403);
    }
}

#[test]
fn a_large_upload_is_refused_before_it_is_sent() {
    let room = Room::new();
    let headers = "Host: HOST\r\nContent-Type: multipart/form-data; boundary=x\r\nContent-Length: 999999999";
    assert!(Desk::start(&room, "").ask("POST /TOKEN/mark", headers).contains("limit of 256 MB"));
}

#[test]
fn it_serves_the_open_results_and_no_other_file() {
    let room = Room::with_class(&[("104201", RIGHT)]);
    room.run("grade class --out out").status(0);
    room.write("secret", "answers");
    let desk = Desk::start(&room, "out");
    assert!(desk.ask("GET /TOKEN/download/marks.csv", "Host: HOST").contains("104201,,1,2,5,5,2,5,20"));
    for path in ["download/..%2Fsecret", "download/../../secret", "../secret", "secret"] {
        assert_eq!(desk.status(&format!("GET /TOKEN/{path}"), "Host: HOST"), 404, "{path}");
    }
}

#[test]
fn a_port_in_use_is_an_error() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    Room::new().run(&format!("desk --no-open --port {port}")).refuses("Choose another with --port");
}
