use std::io::{Cursor, Write};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;

pub struct Member {
    pub path: String,
    pub bytes: Vec<u8>,
    pub is_program: bool,
}

pub fn tar_gz(folder: &str, members: &[Member]) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    let now = std::time::UNIX_EPOCH.elapsed()?.as_secs();
    for member in members {
        let mut header = tar::Header::new_gnu();
        header.set_size(member.bytes.len() as u64);
        header.set_mode(if member.is_program { 0o755 } else { 0o644 });
        header.set_mtime(now);
        tar.append_data(&mut header, format!("{folder}/{}", member.path), member.bytes.as_slice())?;
    }
    Ok(tar.into_inner()?.finish()?)
}

pub fn zip(folder: &str, members: &[Member]) -> Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for member in members {
        zip.start_file(
            format!("{folder}/{}", member.path),
            zip::write::SimpleFileOptions::default(),
        )?;
        zip.write_all(&member.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_kinds_unpack_into_one_folder() {
        let members = [Member { path: "web/a".into(), bytes: b"text".to_vec(), is_program: true }];
        let folder = tempfile::tempdir().unwrap();
        let packed = tar_gz("tar", &members).unwrap();
        tar::Archive::new(flate2::read::GzDecoder::new(packed.as_slice())).unpack(&folder).unwrap();
        zip::ZipArchive::new(Cursor::new(zip("zip", &members).unwrap()))
            .unwrap()
            .extract(&folder)
            .unwrap();
        for kind in ["tar", "zip"] {
            assert_eq!(std::fs::read(folder.path().join(kind).join("web/a")).unwrap(), b"text");
        }
    }
}
