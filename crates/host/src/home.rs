use std::path::{Path, PathBuf};

use wuzi_server::Site;

/// The folder for settings and stored games. It is made when something is first stored.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    /// `WUZI_HOME`, or else the platform's place for an application's data.
    pub fn locate() -> Self {
        let named =
            std::env::var_os("WUZI_HOME").filter(|name| !name.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "wuzi")?.data_dir().to_owned());
        Self(named.or_else(usual).unwrap_or_else(|| ".wuzi".into()))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn library(&self) -> wuzi_library::Library {
        wuzi_library::Library::at(self.0.join("library.sqlite3"))
    }

    /// The rooms of `wuzi serve`.
    pub fn served_rooms(&self) -> PathBuf {
        self.0.join("server.sqlite3")
    }

    pub(crate) fn hosted_rooms(&self) -> PathBuf {
        self.0.join("hosted.sqlite3")
    }

    pub(crate) fn secrets(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.json"))
    }

    /// The browser client: in `WUZI_WEB`, or else in a folder `web` beside the program, among the
    /// data that was installed with it, or in here.
    pub fn site(&self) -> std::io::Result<Site> {
        let named = std::env::var_os("WUZI_WEB").filter(|name| !name.is_empty()).map(PathBuf::from);
        let near =
            |program: PathBuf| ["web", "../share/wuzi/web"].map(|it| program.with_file_name(it));
        let near = std::env::current_exe().into_iter().flat_map(near);
        let usual = || near.chain([self.0.join("web")]).find(|folder| Site::is_in(folder));
        named.or_else(usual).map_or_else(|| Ok(Site::default()), |folder| Site::load(&folder))
    }

    /// The window's size and place.
    pub fn window(&self) -> PathBuf {
        self.0.join("window.ron")
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.toml")
    }
}
