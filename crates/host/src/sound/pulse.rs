use std::sync::Mutex;

use pulseaudio::protocol::stream::BufferAttr;
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

const RATE: u32 = 44_100;

/// The connection to PulseAudio or PipeWire, made on first use and again after it breaks.
#[derive(Default)]
pub(super) struct Device(Mutex<Option<Client>>);

impl Device {
    /// Blocks until the sound has been played. `samples` is given the sample rate.
    pub fn play(&self, samples: impl FnOnce(u32) -> Vec<f32>) -> Option<()> {
        let client = {
            let mut client = self.0.lock().ok()?;
            if client.is_none() {
                *client = Client::from_env(c"Wuzi").ok();
            }
            client.clone()?
        };
        let bytes: Vec<u8> = samples(RATE).into_iter().flat_map(f32::to_le_bytes).collect();
        let params = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: ChannelMap::mono(),
            // The server would otherwise wait for two seconds of sound before it starts.
            buffer_attr: BufferAttr { target_length: RATE / 5, ..Default::default() },
            ..Default::default()
        };
        let mut unplayed = std::io::Cursor::new(bytes);
        let source =
            move |buffer: &mut [u8]| std::io::Read::read(&mut unplayed, buffer).unwrap_or(0);
        let played = pollster::block_on(async {
            let stream = client.create_playback_stream(params, source.as_playback_source()).await?;
            stream.play_all().await
        });
        if played.is_err() {
            *self.0.lock().ok()? = None;
        }
        played.ok()
    }
}
