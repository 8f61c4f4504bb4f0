//! A server of the test's own, on temporary folders.

use std::fs;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use serde_json::Value;
use sortes_campaign::{Campaigns, Library};
use sortes_server::{Server, ServerBuilder};
use tempfile::TempDir;
use ureq::http::{Request, Response};

pub struct Running {
    /// Without a final slash.
    pub url: String,
    pub token: Option<String>,
    pub share_link: Option<String>,
    pub home: TempDir,
    serving: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Running {
    pub fn start(files: &[(&str, &str)]) -> Self {
        Self::start_with(files, |builder| builder)
    }

    pub fn start_with(files: &[(&str, &str)], adjust: impl FnOnce(ServerBuilder) -> ServerBuilder) -> Self {
        let home = TempDir::new().unwrap();
        let tables = home.path().join("tables");
        fs::create_dir(&tables).unwrap();
        for (name, text) in files {
            fs::write(tables.join(name), text).unwrap();
        }
        let builder = Server::builder(Library::new().user_folder(&tables));
        let builder = builder.campaigns(Campaigns::at(home.path().join("campaigns"))).port(0);
        let server = adjust(builder).bind().unwrap();
        let (link, share_link) = (server.url(), server.share_link());
        let (url, token) =
            link.split_once("/?token=").map_or((&*link, None), |(url, token)| (url, Some(token.into())));
        let (stop, stopped) = mpsc::channel();
        let thread = thread::spawn(|| server.run_until(move || stopped.recv().unwrap()).unwrap());
        Self { url: url.to_owned(), token, share_link, home, serving: Some((stop, thread)) }
    }

    pub fn get(&self, path: &str) -> (u16, Value) {
        self.send("GET", path, &[], "")
    }

    pub fn post(&self, path: &str, body: Value) -> (u16, Value) {
        self.send("POST", path, &[], body.to_string())
    }

    /// The answer to a POST that must succeed.
    #[track_caller]
    pub fn act(&self, path: &str, body: Value) -> Value {
        let (status, answer) = self.post(path, body);
        assert_eq!(status, 200, "{path}: {answer}");
        answer
    }

    /// An answer that is not JSON is given as a string.
    pub fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl AsRef<[u8]>,
    ) -> (u16, Value) {
        let response = self.exchange(method, path, headers, body);
        let text = String::from_utf8_lossy(response.body());
        (response.status().as_u16(), serde_json::from_str(&text).unwrap_or_else(|_| text.into()))
    }

    pub fn exchange(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl AsRef<[u8]>,
    ) -> Response<Vec<u8>> {
        let settings = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        let agent = settings.build().new_agent();
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = match method {
            "POST" => agent.run(request.body(body.as_ref()).unwrap()),
            _ => agent.run(request.body(()).unwrap()),
        };
        response.unwrap().map(|mut body| body.read_to_vec().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.serving.take() {
            stop.send(()).unwrap();
            thread.join().unwrap();
        }
    }
}

/// The status of a refusal, and the code of its first problem.
pub fn refusal((status, answer): (u16, Value)) -> (u16, String) {
    (status, answer["problems"][0]["code"].as_str().unwrap_or_default().to_owned())
}
