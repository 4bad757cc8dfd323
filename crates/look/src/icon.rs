#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Play,
    Stones,
    Learn,
    Online,
    Library,
    More,
    Back,
    Undo,
    Redo,
    Hint,
    Coach,
    Resign,
    Draw,
    Pause,
    Resume,
    Step,
    Rematch,
    Swap,
    Review,
    Replay,
    First,
    Previous,
    Next,
    Last,
    Share,
    Open,
    Import,
    Export,
    Paste,
    Delete,
    Edit,
    Settings,
    Help,
    Friends,
    Clock,
    Grid,
    Numbers,
    Save,
    Shield,
    Tick,
    Close,
    Sound,
    Muted,
    Star,
    Calendar,
    Add,
    List,
    Picture,
    Chat,
}

impl Icon {
    /// SVG path data on a grid of 24, to be stroked with round ends.
    pub fn path(self) -> &'static str {
        match self {
            Self::Play | Self::Resume => "M8 5l11 7-11 7z",
            Self::Stones => "M3 14.5a6 6 0 1 0 12 0a6 6 0 1 0-12 0M10.5 5.5a6 6 0 1 1 7.5 8.7",
            Self::Learn => "M2 9l10-5 10 5-10 5zM6 11.5V17q6 4 12 0v-5.5M22 9v6",
            Self::Online => "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3q-8 9 0 18q8-9 0-18",
            Self::Library => "M12 6Q8 3 3 5v14q5-2 9 1q4-3 9-1V5q-5-2-9 1v14",
            Self::More => {
                "M4 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0\
                 M18 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
            }
            Self::Chat => "M4 5h16v11h-9l-5 4v-4H4z",
            Self::Back => "M20 12H4M10 6l-6 6 6 6",
            Self::Undo => "M8 4L4 8l4 4M4 8h10a6 6 0 0 1 0 12H8",
            Self::Redo => "M16 4l4 4-4 4M20 8H10a6 6 0 0 0 0 12h6",
            Self::Hint => "M9 17v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4",
            Self::Coach => "M2 12q10-14 20 0q-10 14-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
            Self::Resign => "M5 21V4q4-2 7 0t7 0v10q-4 2-7 0t-7 0",
            Self::Draw => "M5 9h14M5 15h14",
            Self::Pause => "M8 5v14M16 5v14",
            Self::Step => "M6 5l9 7-9 7zM18 5v14",
            Self::Rematch => "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
            Self::Swap => "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4",
            Self::Review => "M4 4v16h16M8 15l4-5 3 3 5-7",
            Self::Replay => "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M10 8.5l5.5 3.5-5.5 3.5z",
            Self::First => "M18 5l-7 7 7 7M6 5v14",
            Self::Previous => "M15 5l-7 7 7 7",
            Self::Next => "M9 5l7 7-7 7",
            Self::Last => "M6 5l7 7-7 7M18 5v14",
            Self::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Self::Open => "M3 19V5h6l2 3h10v11z",
            Self::Import => "M3 12h11M10 8l4 4-4 4M12 4h8v16h-8",
            Self::Export => "M12 3v12M8 11l4 4 4-4M5 16v4h14v-4",
            Self::Paste => "M8 5H5v16h14V5h-3M8 3h8v4H8z",
            Self::Delete => "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
            Self::Edit => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
            Self::Settings => {
                "M4 7h8M18 7h2M4 17h2M12 17h8M12.5 7a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0\
                 M6.5 17a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"
            }
            Self::Help => {
                "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .6-1 1.7M12 17v.1"
            }
            Self::Friends => {
                "M5 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M2 21a7 6 0 0 1 14 0M16 4a4 4 0 0 1 0 8M19 16q3 2 3 5"
            }
            Self::Clock => "M4 13.5a8 8 0 1 0 16 0a8 8 0 1 0-16 0M12 9v5l3 1.5M9 2h6",
            Self::Grid => "M9 3v18M15 3v18M3 9h18M3 15h18",
            Self::Numbers => "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M10 9.5L12.5 8v8",
            Self::Save => "M6 3h12v18l-6-5-6 5z",
            Self::Shield => "M12 3l8 3v6q0 6-8 9q-8-3-8-9V6zM9.5 9.5l5 5M14.5 9.5l-5 5",
            Self::Tick => "M5 13l4.5 4.5L19 7",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Sound => "M4 9v6h4l5 4V5L8 9zM16.5 9q2 3 0 6M19 6q4.5 6 0 12",
            Self::Star => {
                "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z"
            }
            Self::Add => "M12 5v14M5 12h14",
            Self::List => "M4 6h16M4 12h16M4 18h10",
            Self::Picture => "M4 5h16v14H4zM4 16l5-5 4 4 3-2 4 3M15.5 9v.1",
            Self::Calendar => "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4",
            Self::Muted => "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
        }
    }
}
