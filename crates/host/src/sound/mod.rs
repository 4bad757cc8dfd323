//! Plays sounds where there is a device, and says nothing where there is none.

#[cfg_attr(any(windows, target_vendor = "apple"), path = "cpal.rs")]
#[cfg_attr(not(any(windows, target_vendor = "apple")), path = "pulse.rs")]
mod device;

use std::sync::Arc;

use wuzi_app::Sound;

/// Also bounds the threads that a sound server which never answers can hold up.
const MOST_AT_ONCE: usize = 4;

#[derive(Default)]
pub(crate) struct Speaker(Arc<device::Device>);

impl Speaker {
    pub fn play(&self, sound: Sound, volume: f32) {
        if Arc::strong_count(&self.0) <= MOST_AT_ONCE {
            let device = self.0.clone();
            // Loudness is heard roughly as the square root of amplitude.
            let samples =
                move |rate| sound.samples(rate).map(|sample| sample * volume * volume).collect();
            std::thread::spawn(move || device.play(samples));
        }
    }
}
