use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

/// Time for the device's buffer to empty.
const TAIL: Duration = Duration::from_millis(100);

/// The default output, looked up for each sound because headphones come and go.
#[derive(Default)]
pub(super) struct Device;

impl Device {
    /// Blocks until the sound has been played. `samples` is given the sample rate.
    pub fn play(&self, samples: impl FnOnce(u32) -> Vec<f32>) -> Option<()> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let mut samples = samples(config.sample_rate).into_iter();
        let length = Duration::from_secs_f32(samples.len() as f32 / config.sample_rate as f32);
        let channels = usize::from(config.channels);
        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            buffer.chunks_mut(channels).for_each(|frame| frame.fill(samples.next().unwrap_or(0.0)));
        };
        let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
        stream.play().ok()?;
        std::thread::sleep(length + TAIL);
        Some(())
    }
}
