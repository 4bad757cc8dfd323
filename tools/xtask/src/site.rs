//! The browser client: one flat folder whose links are all relative.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;
use wuzi_look::Portrait;

use crate::workspace::{
    cargo, cargo_command, files_in, joined_files, languages, path, read, target_folder,
};
use crate::{licences, styles};

const TARGET: &str = "wasm32-unknown-unknown";
const SERVICE_WORKER: &str = "offline.js";
/// Those that the page does not load to begin with.
const LATER_SCRIPTS: [&str; 4] = [SERVICE_WORKER, "worker.js", "wuzi-engine.js", "wuzi-files.js"];

type Files = BTreeMap<String, Vec<u8>>;

/// As gzip, about 4% smaller than the usual way of making it.
fn packed(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}

/// Scripts and styles are sent as they are, by hosts that may compress nothing.
fn unindented(source: &str) -> String {
    source.lines().flat_map(|line| [line.trim_start(), "\n"]).collect()
}

/// Adds `NAME.wasm.gz`, and `NAME.js`, which binds it.
fn compile(package: &str, profile: &str, name: &str, files: &mut Files) -> Result<()> {
    cargo(&format!("build --locked --package {package} --profile {profile} --target {TARGET}"))
        .with_context(|| format!("the build needs the target: `rustup target add {TARGET}`"))?;
    let built = format!("{TARGET}/{profile}/{}.wasm", package.replace('-', "_"));
    let bound = tempfile::tempdir()?;
    Bindgen::new()
        .input_path(target_folder()?.join(built))
        .out_name(name)
        .web(true)?
        .remove_name_section(true)
        .generate(bound.path())?;
    let module = read(&bound.path().join(format!("{name}_bg.wasm")))?;
    files.insert(format!("{name}.wasm.gz"), packed(&module)?);

    // The scripts that libraries bring are in folders, and the site has none.
    let mut script = String::from_utf8(read(&bound.path().join(format!("{name}.js")))?)?;
    while let Some(start) = script.find("./snippets/") {
        let import = script[start..].split(['\'', '"']).next().unwrap_or_default().to_owned();
        let flat = format!(
            "{name}-part-{}.js",
            files.keys().filter(|file| file.contains("-part-")).count()
        );
        script = script.replace(&import, &format!("./{flat}"));
        files.insert(flat, read(&bound.path().join(import))?);
    }
    files.insert(format!("{name}.js"), script.into());
    Ok(())
}

/// Named in the page, the scripts are fetched together and not each after the one that imports it.
fn preload_scripts(files: &mut Files) -> Result<()> {
    let is_needed =
        |name: &&String| name.ends_with(".js") && !LATER_SCRIPTS.contains(&name.as_str());
    let link = |name| format!("<link rel=\"modulepreload\" href=\"{name}\" />");
    let links = Vec::from_iter(files.keys().filter(is_needed).map(link)).join("\n    ");
    let page = files.get_mut("index.html").context("index.html")?;
    *page = str::from_utf8(page)?.replace("<!-- @preloads@ -->", &links).into();
    Ok(())
}

pub fn build(out: &Path) -> Result<PathBuf> {
    let mut files = Files::from_iter(files_in(&path("bins/web/site"))?);
    files.retain(|name, _| !name.ends_with(".d.ts"));
    compile("wuzi-web", "web", "wuzi", &mut files)?;
    compile("wuzi-web-engine", "release", "wuzi-engine", &mut files)?;
    compile("wuzi-web-files", "web", "wuzi-files", &mut files)?;
    let module_bytes = files["wuzi.wasm.gz"].len();
    files
        .insert("build.js".into(), format!("export const MODULE_BYTES = {module_bytes};\n").into());
    files.insert("wuzi.css".into(), styles::sheet()?);
    files.insert("icon.png".into(), read(&path("crates/gui/assets/icon.png"))?);
    files.insert("icon.svg".into(), wuzi_look::LOGO.into());
    files.insert("puzzles.tsv.gz".into(), packed(&read(&path("crates/coach/puzzles.tsv"))?)?);
    files.insert("course.toml.gz".into(), packed(&joined_files(&path("crates/coach/course"))?)?);
    // English is built in.
    for (code, folder) in languages()?.into_iter().filter(|(code, _)| code != "en") {
        files.insert(format!("{code}.ftl.gz"), packed(&joined_files(&folder)?)?);
    }
    files.extend(Portrait::ALL.iter().map(|&(portrait, svg)| (portrait.file_name(), svg.into())));
    preload_scripts(&mut files)?;
    for (name, bytes) in &mut files {
        if name.ends_with(".js") || name.ends_with(".css") {
            *bytes = unindented(str::from_utf8(bytes)?).into();
        }
    }

    let mut release = DefaultHasher::new();
    files.hash(&mut release);
    let service_worker = String::from_utf8(files.remove(SERVICE_WORKER).context(SERVICE_WORKER)?)?
        .replace("@release@", &format!("{:016x}", release.finish()))
        .replace("@files@", &Vec::from_iter(files.keys().cloned()).join(" "));
    files.insert(SERVICE_WORKER.into(), service_worker.into());
    files.insert(
        "licences.txt".into(),
        licences::collect(&format!(
            "--package wuzi-web --package wuzi-web-engine --package wuzi-web-files --target {TARGET}"
        ))?
        .into(),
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

/// Until it is interrupted. The server prints its address.
pub fn serve(site: &Path, options: &[String]) -> Result<()> {
    let mut server = cargo_command("run --locked --package wuzi --no-default-features -- serve");
    let status = server.args(options).env("WUZI_WEB", std::path::absolute(site)?).status()?;
    ensure!(status.success(), "the server has stopped");
    Ok(())
}
