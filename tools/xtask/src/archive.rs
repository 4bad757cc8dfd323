use std::io::{Cursor, Write};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;

#[derive(Clone)]
pub struct Member {
    pub path: String,
    pub bytes: Vec<u8>,
    pub is_program: bool,
}

impl Member {
    pub fn document(path: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self { path: path.into(), bytes, is_program: false }
    }

    pub fn inside(&self, folder: &str) -> Self {
        Self { path: format!("{folder}/{}", self.path), ..self.clone() }
    }

    fn mode(&self) -> u32 {
        if self.is_program { 0o755 } else { 0o644 }
    }
}

pub fn tar_gz(members: &[Member]) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    let now = std::time::UNIX_EPOCH.elapsed()?.as_secs();
    for member in members {
        let mut header = tar::Header::new_gnu();
        header.set_size(member.bytes.len() as u64);
        header.set_mode(member.mode());
        header.set_mtime(now);
        tar.append_data(&mut header, &member.path, member.bytes.as_slice())?;
    }
    Ok(tar.into_inner()?.finish()?)
}

pub fn zip(members: &[Member]) -> Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for member in members {
        let options = zip::write::SimpleFileOptions::default().unix_permissions(member.mode());
        zip.start_file(&member.path, options)?;
        zip.write_all(&member.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_kinds_unpack_into_one_folder() {
        let member = Member::document("web/a", b"text".to_vec());
        let folder = tempfile::tempdir().unwrap();
        let packed = tar_gz(&[member.inside("tar")]).unwrap();
        tar::Archive::new(flate2::read::GzDecoder::new(packed.as_slice())).unpack(&folder).unwrap();
        let packed = zip(&[member.inside("zip")]).unwrap();
        zip::ZipArchive::new(Cursor::new(packed)).unwrap().extract(&folder).unwrap();
        for kind in ["tar", "zip"] {
            assert_eq!(std::fs::read(folder.path().join(kind).join("web/a")).unwrap(), b"text");
        }
    }
}
