//! Who plays, and with what.

use std::path::PathBuf;

use wuzi_engine::Engine;
use wuzi_gomocup::manager::{Allowance, Program};
use wuzi_record::{Player, PlayerKind};

pub type MakeEngine = Box<dyn Fn() -> Engine + Sync>;

pub struct Entrant {
    pub player: Player,
    pub allowance: Allowance,
    /// These three are for an outside engine, as in its [`Program`].
    pub arguments: Vec<String>,
    pub folder: Option<PathBuf>,
    pub info: Vec<(String, String)>,
    /// Makes the engine for a level; the trainer's have other weights.
    pub make_engine: MakeEngine,
}

impl Entrant {
    pub fn new(player: Player, allowance: Allowance) -> Self {
        Self {
            player,
            allowance,
            arguments: Vec::new(),
            folder: None,
            info: Vec::new(),
            make_engine: Box::new(Engine::new),
        }
    }

    /// `None` for one of Wuzi's own.
    pub(crate) fn program(&self) -> Option<Program> {
        let PlayerKind::Engine(path) = &self.player.kind else { return None };
        Some(Program {
            path: path.into(),
            arguments: self.arguments.clone(),
            folder: self.folder.clone(),
            info: self.info.clone(),
        })
    }

    /// The name, and whatever is not as usual. Stored matches are known by it, so it may only be added to.
    pub(crate) fn description(&self) -> String {
        let Allowance { time, clock, nodes, depth, threads, memory, tolerance } = self.allowance;
        let usual = Allowance::default();
        let folder = self.folder.as_ref().and_then(|folder| folder.file_name());
        let limits = [
            Some(name_of(&self.player)),
            time.map(|time| format!("{}ms", time.as_millis())),
            nodes.map(|nodes| format!("{nodes} nodes")),
            (threads > 1).then(|| format!("{threads} threads")),
            depth.map(|depth| format!("depth {depth}")),
            clock.map(|clock| format!("clock {}+{}ms", clock.base, clock.increment)),
            (memory != usual.memory).then(|| format!("{} MiB", memory >> 20)),
            (tolerance != usual.tolerance)
                .then(|| format!("tolerance {}ms", tolerance.as_millis())),
            folder.map(|folder| format!("in {folder:?}")),
            (!self.arguments.is_empty()).then(|| format!("{:?}", self.arguments)),
        ];
        let info = self.info.iter().map(|(key, value)| format!("{key}={value:?}"));
        Vec::from_iter(limits.into_iter().flatten().chain(info)).join(" ")
    }
}

pub(crate) fn name_of(player: &Player) -> String {
    if player.name.is_empty() { player.kind.to_string() } else { player.name.clone() }
}
