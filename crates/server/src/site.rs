//! The browser client. It is read once, so no request ever names a file on the disk.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use axum::body::Bytes;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

const PAGE: &str = "index.html";
/// The client's files, one name to a line. Anything else in its folder is not served.
const LIST: &str = "files.txt";
const WITHOUT_CLIENT: &str = "This is a Wuzi server without the browser client. Paste the invitation into Wuzi, under Online.
这是一台没有网页版的 Wuzi 服务器。请把邀请链接粘贴到 Wuzi 的“联机”里。
";

/// By default there is no client.
#[derive(Default)]
pub struct Site(HashMap<String, Bytes>);

impl Site {
    pub fn is_in(folder: &Path) -> bool {
        folder.join(LIST).is_file()
    }

    pub fn load(folder: &Path) -> io::Result<Self> {
        let read = |name: &str| {
            let path = folder.join(name);
            fs::read(&path)
                .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
        };
        let list = read(LIST)?;
        let list = String::from_utf8_lossy(&list);
        let file = |name: &str| Ok((name.to_owned(), read(name)?.into()));
        list.split_whitespace().map(file).collect::<io::Result<_>>().map(Self)
    }

    pub fn has_page(&self) -> bool {
        self.0.contains_key(PAGE)
    }

    /// Only the last part of the path counts, so a proxy may put the server under any prefix.
    pub(crate) fn answer(&self, path: &str) -> Response {
        let name = path.rsplit('/').next().filter(|name| !name.is_empty()).unwrap_or(PAGE);
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript",
            Some("css") => "text/css",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            Some("webmanifest") => "application/manifest+json",
            Some("txt" | "ftl" | "tsv") => "text/plain; charset=utf-8",
            _ => "application/octet-stream",
        };
        match self.0.get(name) {
            Some(bytes) => ([(header::CONTENT_TYPE, kind)], bytes.clone()).into_response(),
            None if self.has_page() => StatusCode::NOT_FOUND.into_response(),
            None => WITHOUT_CLIENT.into_response(),
        }
    }
}
