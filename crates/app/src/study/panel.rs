//! What each tab and tool remembers while it is shown.

use wuzi_record::Record;

use crate::route::Tab;
use crate::study::analysis::AnalysisPanel;
use crate::study::deepen::DeepenPanel;
use crate::study::details::DetailsPanel;
use crate::study::drill::DrillPanel;
use crate::study::event::MarkTool;
use crate::study::find::FindPanel;
use crate::study::merge::MergePanel;
use crate::study::review::ReviewPanel;
use crate::ticket::Ticket;

pub(super) enum Panel {
    Moves,
    Review(ReviewPanel),
    Analysis(AnalysisPanel),
    Explore,
    Edit(MarkTool),
    Export,
    Find(FindPanel),
    Deepen(DeepenPanel),
    Drill(DrillPanel),
    Merge(MergePanel),
    Details(DetailsPanel),
}

impl Panel {
    pub fn new(tab: Tab, record: &Record) -> Self {
        match tab {
            Tab::Moves => Self::Moves,
            Tab::Review => Self::Review(ReviewPanel::new(record)),
            Tab::Analysis => Self::Analysis(Default::default()),
            Tab::Explore => Self::Explore,
            Tab::Edit => Self::Edit(Default::default()),
            Tab::Export => Self::Export,
            Tab::Find => Self::Find(Default::default()),
            Tab::Deepen => Self::Deepen(Default::default()),
            Tab::Drill => Self::Drill(Default::default()),
            Tab::Merge => Self::Merge(Default::default()),
            Tab::Details => Self::Details(Default::default()),
        }
    }

    pub fn tab(&self) -> Tab {
        match self {
            Self::Moves => Tab::Moves,
            Self::Review(_) => Tab::Review,
            Self::Analysis(_) => Tab::Analysis,
            Self::Explore => Tab::Explore,
            Self::Edit(_) => Tab::Edit,
            Self::Export => Tab::Export,
            Self::Find(_) => Tab::Find,
            Self::Deepen(_) => Tab::Deepen,
            Self::Drill(_) => Tab::Drill,
            Self::Merge(_) => Tab::Merge,
            Self::Details(_) => Tab::Details,
        }
    }

    /// The engine's.
    pub fn job(&self) -> Option<Ticket> {
        match self {
            Self::Review(panel) => panel.job,
            Self::Analysis(panel) => panel.job,
            Self::Deepen(panel) => panel.job(),
            _ => None,
        }
    }

    /// Forgets the work that is under way.
    pub fn suspend(&mut self) {
        match self {
            Self::Review(panel) => panel.job = None,
            Self::Analysis(panel) => *panel = Default::default(),
            Self::Deepen(panel) => *panel = Default::default(),
            Self::Drill(panel) => panel.stop(),
            Self::Merge(panel) => panel.look_again(),
            _ => {}
        }
    }
}
