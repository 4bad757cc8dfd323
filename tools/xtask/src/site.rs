//! The browser client: one flat folder whose links are all relative.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::licences;
use crate::workspace::{cargo, files_in, path, read, target_folder};

const TARGET: &str = "wasm32-unknown-unknown";
const SERVICE_WORKER: &str = "offline.js";

/// The script that binds the module, and the module compressed.
fn compile() -> Result<(Vec<u8>, Vec<u8>)> {
    cargo(&format!("build --locked --package wuzi-web --profile web --target {TARGET}"))
        .with_context(|| format!("the build needs the target: `rustup target add {TARGET}`"))?;
    let bound = tempfile::tempdir()?;
    Bindgen::new()
        .input_path(target_folder()?.join(TARGET).join("web/wuzi_web.wasm"))
        .out_name("wuzi")
        .web(true)?
        .remove_name_section(true)
        .generate(bound.path())?;
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(&read(&bound.path().join("wuzi_bg.wasm"))?)?;
    Ok((read(&bound.path().join("wuzi.js"))?, packer.finish()?))
}

pub fn build(out: &Path) -> Result<PathBuf> {
    let (script, module) = compile()?;
    let mut files = BTreeMap::from_iter(files_in(&path("bins/web/site"))?);
    files.retain(|name, _| !name.ends_with(".d.ts"));
    files.insert(
        "build.js".into(),
        format!("export const MODULE_BYTES = {};\n", module.len()).into(),
    );
    files.insert("icon.png".into(), read(&path("crates/gui/assets/icon.png"))?);
    files.extend([("wuzi.js".into(), script), ("wuzi.wasm.gz".into(), module)]);

    let mut release = DefaultHasher::new();
    files.hash(&mut release);
    let service_worker = String::from_utf8(files.remove(SERVICE_WORKER).context(SERVICE_WORKER)?)?
        .replace("@release@", &format!("{:016x}", release.finish()))
        .replace("@files@", &Vec::from_iter(files.keys().cloned()).join(" "));
    files.insert(SERVICE_WORKER.into(), service_worker.into());
    files.insert(
        "licences.txt".into(),
        licences::collect(&format!("--package wuzi-web --target {TARGET}"))?.into(),
    );
    let list: String = files.keys().map(|name| format!("{name}\n")).collect();
    files.insert("files.txt".into(), list.into());

    let folder = out.join("web");
    let write = || {
        fs::create_dir_all(&folder)?;
        files.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
    };
    write().with_context(|| format!("cannot write in {}", folder.display()))?;
    Ok(folder)
}
