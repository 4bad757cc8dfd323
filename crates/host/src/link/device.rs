//! The files of the player's online secrets.

use std::io;

use wuzi_app::Device;

use crate::{Home, write_atomically};

fn write_private(home: &Home, name: &str, text: &str) -> io::Result<()> {
    std::fs::create_dir_all(home.folder())?;
    // The file keeps its permissions when it is replaced, and the secrets are the player's alone.
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(home.secrets(name))?;
    write_atomically(&home.secrets(name), text.as_bytes())
}

impl Device for Home {
    fn read(&self, name: &str) -> String {
        wuzi_record::decode_text(&std::fs::read(self.secrets(name)).unwrap_or_default())
            .into_owned()
    }

    fn write(&self, name: &str, text: &str) {
        if let Err(error) = write_private(self, name, text) {
            tracing::warn!(%error, "cannot keep the online {name}");
        }
    }

    fn secret(&self) -> String {
        wuzi_server::secret()
    }

    fn local_date(&self, millis: u64) -> String {
        let time = chrono::DateTime::from_timestamp_millis(millis as i64).unwrap_or_default();
        crate::desktop::date_text(time.with_timezone(&chrono::Local))
    }
}
