//! The kinds of screen, and what each does when it is entered and left.

use wuzi_library::Mode;

use crate::context::Context;
use crate::documents::id::DocumentId;
use crate::documents::open::Documents;
use crate::learn::exercise::{Exercise, Source, Task};
use crate::learn::lesson::LessonScreen;
use crate::library::state::LibraryScreen;
use crate::play::home::HomeScreen;
use crate::play::playing::Playing;
use crate::play::state::PlayScreen;
use crate::route::{LearnTab, OnlinePage, Route};
use crate::study::state::StudyScreen;

/// A screen holds a document's id and a cursor of its own, never a copy of a game.
pub(super) enum Screen {
    Home(HomeScreen),
    Setup(Mode),
    Play(Box<PlayScreen>),
    Slots(Mode),
    Study(Box<StudyScreen>),
    Editor,
    Learn(LearnTab),
    Lesson(Box<LessonScreen>),
    Exercise(Box<Exercise>),
    Rating,
    Lobby,
    Online(OnlinePage),
    /// The room itself goes on beneath other screens.
    Room,
    Chat,
    Library(Box<LibraryScreen>),
    More,
    Settings,
    Help,
}

impl Screen {
    pub fn route(&self, documents: &Documents) -> Route {
        match self {
            Self::Home(_) => Route::Home,
            Self::Setup(mode) => Route::Setup(*mode),
            Self::Play(play) => Route::Game(documents.game_id(play.document)),
            Self::Slots(mode) => Route::Slots(*mode),
            Self::Study(study) => Route::Study(documents.game_id(study.document), study.tab()),
            Self::Editor => Route::Editor,
            Self::Learn(tab) => Route::Learn(*tab),
            Self::Lesson(lesson) => Route::Lesson(lesson.placed.lesson.id.clone()),
            Self::Exercise(exercise) => match exercise.task {
                Task::Puzzle { source: Source::Set(set), .. } => Route::Puzzle(set),
                Task::Puzzle { source: Source::Rush(_), .. } => Route::Rush,
                Task::SecondTry { document, number, .. } => {
                    Route::SecondTry(documents.game_id(document), number)
                }
            },
            Self::Rating => Route::Rating,
            Self::Lobby => Route::Lobby,
            Self::Online(page) => Route::Online(page.clone()),
            Self::Chat => Route::Chat,
            Self::Room => Route::Room,
            Self::Library(library) => library.route(),
            Self::More => Route::More,
            Self::Settings => Route::Settings,
            Self::Help => Route::Help,
        }
    }

    pub fn document(&self) -> Option<DocumentId> {
        match self {
            Self::Play(play) => Some(play.document),
            Self::Study(study) => Some(study.document),
            Self::Exercise(exercise) => match exercise.task {
                Task::SecondTry { document, .. } => Some(document),
                Task::Puzzle { .. } => None,
            },
            _ => None,
        }
    }

    pub fn close_dialog(&mut self) {
        match self {
            Self::Play(play) => play.close_dialog(),
            Self::Study(study) => study.close_dialog(),
            _ => {}
        }
    }

    /// Nothing moves on a screen that cannot be seen.
    pub fn suspend(&mut self, documents: &mut Documents, cx: &mut Context) {
        match self {
            Self::Play(play) => Playing::new(play, documents, cx).suspend(),
            Self::Study(study) => study.suspend(cx),
            Self::Exercise(exercise) => exercise.leave(cx),
            Self::Lesson(lesson) => lesson.suspend(cx),
            _ => {}
        }
    }

    /// After any event: sets going whatever the screen now needs.
    pub fn follow(&mut self, documents: &mut Documents, cx: &mut Context) {
        match self {
            Self::Play(play) => Playing::new(play, documents, cx).go_on(),
            Self::Study(study) => study.follow(&mut documents[study.document], cx),
            Self::Exercise(exercise) => exercise.follow(cx),
            _ => {}
        }
    }
}
