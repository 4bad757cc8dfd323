//! The game's sounds, made of decaying sine waves.

use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Undo,
    Win,
    LowTime,
}

/// Start in seconds, frequency, loudness, and the seconds in which it falls to a third.
type Partial = [f32; 4];

/// A knock on wood: a low body and brief, unrelated overtones.
const MOVE: &[Partial] = &[
    [0.0, 196.0, 0.30, 0.028],
    [0.0, 830.0, 0.30, 0.014],
    [0.0, 1_710.0, 0.22, 0.008],
    [0.0, 3_150.0, 0.14, 0.004],
];
const UNDO: &[Partial] = &[[0.0, 587.0, 0.25, 0.03], [0.07, 392.0, 0.25, 0.04]];
const LOW_TIME: &[Partial] = &[[0.0, 880.0, 0.3, 0.05], [0.16, 880.0, 0.3, 0.05]];
/// Five notes of the pentatonic scale, one for each stone.
const WIN: &[Partial] = &[
    [0.12, 523.3, 0.2, 0.22],
    [0.21, 587.3, 0.2, 0.22],
    [0.30, 659.3, 0.2, 0.22],
    [0.39, 784.0, 0.2, 0.25],
    [0.48, 1_046.5, 0.24, 0.3],
    [0.48, 2_093.0, 0.05, 0.15],
];

impl Sound {
    /// Mono samples from -1 to 1.
    pub fn samples(self, rate: u32) -> impl Iterator<Item = f32> {
        let partials = match self {
            Self::Move => MOVE,
            Self::Undo => UNDO,
            Self::Win => WIN,
            Self::LowTime => LOW_TIME,
        };
        let seconds =
            partials.iter().map(|&[start, _, _, decay]| start + 6.0 * decay).fold(0.0, f32::max);
        (0..(seconds * rate as f32) as u32).map(move |index| {
            let wave = |&[start, frequency, loudness, decay]: &Partial| {
                let age = (index as f32 / rate as f32 - start).max(0.0);
                loudness * (TAU * frequency * age).sin() * (-age / decay).exp()
            };
            partials.iter().map(wave).sum()
        })
    }
}
