/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioContext | undefined} */
let speaker;

/** @param {string} name @param {Float32Array<ArrayBuffer>} samples @param {number} sampleRate */
export function keepSound(name, samples, sampleRate) {
  if (!globalThis.AudioBuffer) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  sounds.set(name, buffer);
}

/** @param {AudioBuffer} buffer @param {number} volume */
function play(buffer, volume) {
  if (!speaker) {
    speaker = new AudioContext();
    // Safari starts sound only from within a gesture.
    addEventListener("touchend", () => speaker?.resume(), { capture: true });
  }
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(new GainNode(speaker, { gain: volume })).connect(speaker.destination);
  source.start();
}

/** @param {string} name @param {number} volume */
export function playSound(name, volume) {
  const buffer = sounds.get(name);
  // Before the first touch sounds are held back, and would then all come at once.
  if (!buffer || navigator.userActivation?.hasBeenActive === false) return;
  // Starting the speaker is slow, and the stone must not wait for that.
  if (speaker || document.hidden) play(buffer, volume);
  else requestAnimationFrame(() => setTimeout(play, 0, buffer, volume));
}
